// The colours of the HUD and the panels, on a page that has set some of its own.
import { isLight, mix, readable } from '../../render/colour.ts';
import { type Colours, type Look } from '../../render/look.ts';
import { groundOf, paletteFor } from '../../render/theme.ts';

const TOKENS = [
  'ground',
  'text',
  'surface',
  'raised',
  'muted',
  'ripple',
  'gold',
  'mint',
  'on-accent',
] as const;
type Tokens = Partial<Record<(typeof TOKENS)[number], string>>;

/** WCAG's least contrast for small text. */
const READABLE = 4.5;
const GROUND = '#07222b';

/** Each follows from the page's colours and is made readable on its ground. CSS cannot yet do that by itself. */
function tokensFor(colours: Colours): Tokens {
  const { accent, power, wall, 'player-2': player2 = '#8be6c3' } = colours;
  const ground = groundOf(colours) ?? GROUND;
  const text = colours.text ?? (isLight(ground) ? '#1c1917' : '#f3faf5');
  const tint = wall ?? (colours.background ? text : '#3fb4d8');
  const surface = mix(ground, tint, isLight(ground) ? 0.08 : 0.13);
  const raised = mix(ground, tint, isLight(ground) ? 0.18 : 0.27);
  const onRaised = (colour: string): string => readable(colour, raised, READABLE);
  return {
    ...{ ground, text, surface, raised, ripple: tint },
    muted: onRaised(mix(text, ground, 0.25)),
    gold: onRaised(accent ?? power ?? '#ffd98a'),
    mint: onRaised(player2),
    'on-accent': accent && (isLight(accent) ? '#000' : '#fff'),
  };
}

/** A seat's colour, as text. Among several, a score is found by it in any theme. */
export const seatColour = (look: Look, seat: number): string =>
  readable(paletteFor(look, 1).teams[seat], groundOf(look.colours) ?? GROUND, READABLE);

/** Not `styleMap`, which a strict Content Security Policy blocks. */
export function applyPageColours(frame: HTMLElement, colours: Colours): void {
  const tokens = Object.keys(colours).length > 0 ? tokensFor(colours) : {};
  for (const name of TOKENS) frame.style.setProperty(`--${name}`, tokens[name] ?? null);
}
