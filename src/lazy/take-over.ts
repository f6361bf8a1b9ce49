// The full script's side of lazy loading. A tag can be defined only once, so the placeholder's class and its elements
// turn into the game's where they stand.
import type { PacmanGame } from '../element/pacman-game.ts';
import type { PlaceholderClass } from './placeholder.ts';

const parentOf = (child: object): CustomElementConstructor =>
  Object.getPrototypeOf(child) as CustomElementConstructor;

/** Leaves `Placeholder` an empty subclass of `Game`. */
function inherit(Placeholder: PlaceholderClass, Game: typeof PacmanGame): void {
  const members = Placeholder.prototype as object;
  for (const name of Object.getOwnPropertyNames(members))
    if (name !== 'constructor') Reflect.deleteProperty(members, name);
  Object.setPrototypeOf(members, Game.prototype);
  Object.setPrototypeOf(Placeholder, Game);
  delete Placeholder.handOver;
  // Reading this has Lit finish the class, as defining it would.
  Placeholder.observedAttributes = Game.observedAttributes;
}

/** Runs the constructor on an element that exists already, and returns that element. */
function construct(Game: typeof PacmanGame, element: HTMLElement): PacmanGame {
  let Base: CustomElementConstructor = Game;
  while (parentOf(Base).prototype !== HTMLElement.prototype) Base = parentOf(Base);
  const Native = parentOf(Base);
  // What a parent's constructor returns is the `this` of each class below it, and gets their private fields.
  Object.setPrototypeOf(Base, function () {
    return element;
  });
  try {
    return new Game();
  } finally {
    Object.setPrototypeOf(Base, Native);
  }
}

function removePoster(element: PacmanGame): void {
  const root = element.shadowRoot;
  const hadFocus = !!root?.activeElement;
  root?.replaceChildren();
  if (hadFocus)
    void element.updateComplete.then(() =>
      root.querySelector<HTMLElement>('.panels button')?.focus({ preventScroll: true }),
    );
}

/** Does nothing if the tag is the game's already. */
export function takeOver(Defined: PlaceholderClass, Game: typeof PacmanGame): void {
  const waiting = Defined.handOver?.(Game.prototype);
  if (!waiting) return;
  inherit(Defined, Game);
  for (const [placeholder] of waiting) {
    const element = construct(Game, placeholder);
    removePoster(element);
    if (element.isConnected) element.connectedCallback();
  }
  // Last, since the page hears of these, and may then use any of its elements.
  for (const [, steps] of waiting) for (const step of steps.splice(0)) step();
}
