import { html, type TemplateResult } from 'lit';
import { DIRECTIONS } from '../../engine/geometry.ts';
import { DOT_POINTS, fruitPoints, ghostPoints, POWER_POINTS } from '../../engine/play/points.ts';
import { FRUIT_KINDS, GHOST_NAMES } from '../../engine/state.ts';
import { CHASER_NAMES, FRUIT_NAMES } from '../../language/names.ts';
import { DEFAULT_KEYS } from '../../preferences.ts';
import type { Picture } from '../../render/pictures.ts';
import { BOLT, CALENDAR, CODE, DPAD, icon, KEYBOARD, PEOPLE, ROUTE, SWIPE } from '../../ui/icons.ts';
import { keyName, learnKeyboardLayout } from '../../ui/key-names.ts';
import { picture } from '../../ui/picture.ts';
import { toolPicture, TOOLS, type ToolInfo } from '../editor/toolbox.ts';
import { t, type Text } from '../language.ts';
import { RULE_SET_CARDS } from '../rule-sets.ts';
import { Screen } from '../ui/screen.ts';
import { HABITS } from './chasers.ts';
import { helpStyles } from './help-styles.ts';

/** The first level of each treasure. */
const TREASURES = FRUIT_KINDS.map((kind) => ({ kind, points: fruitPoints(kind) }));

/** By the editor's tool, whose picture it borrows. */
const TILES: Partial<Record<ToolInfo['id'], [name: Text, text: Text]>> = {
  current: ['Current', 'Carries everyone along at twice the speed. Nobody can swim against it.'],
  sleeper: [
    'Sleeper',
    'Wakes when you swim past, and follows you. Gather a shoal, then eat a lily and turn on it.',
  ],
  burrow: ['Burrow', 'Swim into one end, and you come out of the other. So do the chasers.'],
  'shut-gate': ['Gate', 'While it is shut, it stops you and the chasers alike.'],
  switch: ['Switch', 'Swim over it, and shut gates open while open gates shut.'],
};

interface Extras {
  points?: string;
  keys?: TemplateResult;
}

const item = (art: unknown, name: Text, text: Text, { points = '', keys }: Extras = {}): TemplateResult =>
  html`<li>
    <span class="art">${art}</span>
    <p><b>${t(name)}</b> <b class="points">${points}</b> <small>${t(text)} ${keys}</small></p>
  </li>`;

const section = (title: Text, items: unknown, after?: unknown): TemplateResult =>
  html`<section>
    <h2>${t(title)}</h2>
    <ul>
      ${items}
    </ul>
    ${after}
  </section>`;

const waysToPlay = (): TemplateResult =>
  section('Ways to play', [
    item(
      icon(ROUTE),
      'Journey',
      'Clear a stage to earn a star and open the next. Each of its two goals earns another, and a boss ends each pond.',
    ),
    item(
      icon(BOLT),
      'Frenzy',
      'Score all you can in three minutes. The longer your shoal, the more it is worth and the faster the chasers. Being caught loses the shoal and the multiplier, but never ends the game.',
    ),
    item(
      icon(CALENDAR),
      'Daily',
      'A new maze and a twist each day, the same for everyone. Your best try wins a medal, and days in a row make a streak. A shared result shows your gulps from 🐟 to 🐳, and 💥 where you were caught.',
    ),
    item(
      icon(PEOPLE),
      'Tag',
      'One swims and scores, and the others chase. Whoever catches the swimmer swims next. The chasers get faster until they do, above all if the swimmer stops eating.',
    ),
    item(
      icon(CODE),
      'Workshop',
      'Program a chaser or a bot of your own, watch it, and compare it with ours.',
    ),
  ]);

export class HelpScreen extends Screen {
  static override styles = [Screen.styles, helpStyles];

  override connectedCallback(): void {
    super.connectedCallback();
    void learnKeyboardLayout().then(() => this.requestUpdate());
  }

  protected override render(): TemplateResult {
    const modes = Object.values(RULE_SET_CARDS).map(({ mascot, name, blurb }) =>
      item(this.#art({ ghost: mascot }), name, blurb),
    );
    return html`<div class="page">
      ${this.header(t('How to play'))}
      <p class="goal">
        ${this.#art({ player: 0 })}
        <span>${t('You are Frill. Gather every pearl and lily, and don’t get caught.')}</span>
      </p>
      <div class="sections">
        ${this.#steering()}${this.#points()}${this.#chasers()}${waysToPlay()}${this.#tiles()}${section('Modes', modes)}
        ${this.#twoPlayers()}
      </div>
    </div>`;
  }

  #art(subject: Picture): TemplateResult {
    return picture(subject, this.app.look, 160);
  }

  #keys(player: number): TemplateResult {
    const keys = (this.app.settings.keys ?? DEFAULT_KEYS)[player];
    const caps = DIRECTIONS.map((direction) => html`<kbd>${keyName(t, keys[direction])}</kbd>`);
    return html`<span class="keys">${caps}</span>`;
  }

  #steering(): TemplateResult {
    return section('Steering', [
      item(
        icon(SWIPE),
        'Swipe anywhere',
        'No need to lift your finger. Swipe early, and the turn waits for a gap. In Free mode, hold and drag.',
      ),
      item(icon(KEYBOARD), 'Keys', 'Escape pauses. Steer with either set:', {
        keys: html`${this.#keys(1)} ${this.#keys(0)}`,
      }),
      item(icon(DPAD), 'Pads', 'Plug in a gamepad, or turn on the on-screen D-pad in Settings.'),
    ]);
  }

  #points(): TemplateResult {
    return section(
      'Points',
      [
        item(this.#art({ food: 'dot' }), 'Pearl', 'Clear the pond to reach the next level.', {
          points: t.number(DOT_POINTS),
        }),
        item(
          this.#art({ food: 'power' }),
          'Lily',
          'Makes the chasers dizzy, until the ring round you runs out.',
          { points: t.number(POWER_POINTS) },
        ),
        item(
          this.#art({ ghost: 'snap', mode: 'frightened' }),
          'Dizzy chaser',
          'Catch it, and it drifts home in a bubble. Each in a row counts double.',
          { points: `${t.number(ghostPoints(0))}–${t.number(ghostPoints(3))}` },
        ),
        item(this.#art({ player: 0, powered: true }), 'Extra life', 'Yours at 10,000 points.'),
      ],
      html`<p><b>${t('Treasures')}</b> <small>${t('Two surface in each level. Be quick.')}</small></p>
        <ul class="treasures">
          ${TREASURES.map(
            ({ kind, points }) =>
              html`<li>
                ${this.#art({ fruit: kind })}<span class="unseen">${t(FRUIT_NAMES[kind])}</span>
                <b class="points">${t.number(points)}</b>
              </li>`,
          )}
        </ul>`,
    );
  }

  #chasers(): TemplateResult {
    const { rules } = this.app.settings;
    const { title, habits } = HABITS[rules];
    return section(
      title,
      GHOST_NAMES.map((ghost) => item(this.#art({ ghost }), CHASER_NAMES[ghost], habits[ghost])),
      html`<small>
        ${t('They think differently in each mode. Course handouts have other names for their behaviours: Snap is Blinky, Dart is Pinky, Whirl is Inky and Mope is Clyde.')}
      </small>`,
    );
  }

  #tiles(): TemplateResult {
    const items = TOOLS.map(
      ({ id, art }) => TILES[id] && item(toolPicture(art, this.app.look), ...TILES[id]),
    );
    return section('In some ponds', items);
  }

  #twoPlayers(): TemplateResult {
    return section(
      'Two players',
      [
        item(this.#art({ player: 0 }), 'Frill', 'The left half of the screen, or these keys:', {
          keys: this.#keys(0),
        }),
        item(this.#art({ player: 1 }), 'Fen', 'The right half of the screen, or these keys:', {
          keys: this.#keys(1),
        }),
      ],
      html`<small>
        ${t('Choose 2P and swim at once, each with your own score and lives. A lily helps you both.')}
        ${t('Friends has Tag for up to four, rooms for several phones, and races by link.')}
      </small>`,
    );
  }
}

customElements.define('help-screen', HelpScreen);
