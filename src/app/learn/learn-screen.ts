import { css, html, type TemplateResult } from 'lit';
import { RULES_IDS } from '../../engine/revisions.ts';
import { CODE, icon, QUESTION, SCREEN, TARGET } from '../../ui/icons.ts';
import { picture } from '../../ui/picture.ts';
import { t, type Text } from '../language.ts';
import type { ScreenName } from '../router.ts';
import { RULE_SET_CARDS } from '../rule-sets.ts';
import { doorway, doorwayStyles } from '../ui/doorway.ts';
import { Screen } from '../ui/screen.ts';

type Place = [screen: ScreenName, icon: string, name: Text, about: Text];

const HELP: Place = ['help', QUESTION, 'How to play', 'Steering, points, and who the chasers are.'];

const TOOLS: readonly Place[] = [
  [
    'practice',
    TARGET,
    'Practice',
    'Shows each chaser’s goal and path. Pause, step and rewind, and hand out the same game as a link.',
  ],
  ['demo', SCREEN, 'Watch a demo', 'The game plays itself on the projector while you explain.'],
  [
    'workshop',
    CODE,
    'Workshop',
    'Pupils program their own chasers and bots in JavaScript, and compare them.',
  ],
];

/** Everything for learning the game, and for teaching with it. */
export class LearnScreen extends Screen {
  static override styles = [
    Screen.styles,
    doorwayStyles,
    css`
      .page {
        max-width: 36rem;
      }
      h2 {
        color: var(--mint);
        font-size: 1.15rem;
      }
    `,
  ];

  protected override render(): TemplateResult {
    const { app } = this;
    const place = ([screen, path, name, about]: Place): TemplateResult =>
      doorway({ art: icon(path), name: t(name), about: t(about), open: () => app.router.go(screen) });
    const ruleSets = RULES_IDS.flatMap((id) => {
      const { name, lesson, mascot } = RULE_SET_CARDS[id];
      const open = (): void => {
        app.chooseRules(id);
        app.router.go('classic');
      };
      return lesson
        ? doorway({ art: picture({ ghost: mascot }, app.look, 128), name: t(name), about: t(lesson), open })
        : [];
    });
    return html`<div class="page">
      ${this.header(t('Learn'))} ${place(HELP)}
      <div>
        <h2>${t('For a class')}</h2>
        <small
          >${t('See how simple rules make chasers seem clever. It needs no accounts, and works offline.')}</small
        >
      </div>
      <div class="doorways">${TOOLS.map(place)} ${ruleSets}</div>
    </div>`;
  }
}

customElements.define('learn-screen', LearnScreen);
