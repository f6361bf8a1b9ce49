import { html, nothing, type TemplateResult } from 'lit';
import type { Board } from '../../engine/board/board.ts';
import { MAX_GHOSTS } from '../../engine/options.ts';
import { fruitFor } from '../../engine/play/points.ts';
import { GHOST_NAMES } from '../../engine/state.ts';
import type { Picture } from '../../render/pictures.ts';
import { assistanceIn, type Assistance } from '../../storage/assistance.ts';
import { DEFAULT_SETTINGS, SETTINGS, type Settings } from '../../storage/settings.ts';
import { TARGET } from '../../ui/icons.ts';
import { picture } from '../../ui/picture.ts';
import type { AppState } from '../app-state.ts';
import { assistanceText } from '../ui/descriptions.ts';
import { t } from '../language.ts';
import { difficultyOn } from '../play/game-config.ts';
import { group, percentSlider, slider, stepper, toggle } from '../ui/controls.ts';

type Difficulty = Pick<
  Settings,
  'speed' | 'lives' | 'ghosts' | 'ghostsAtMost' | 'collisions' | 'hunter' | 'level'
>;

const { speed, lives, ghosts, ghostsAtMost, collisions, hunter, level } = DEFAULT_SETTINGS;
const NORMAL: Difficulty = { speed, lives, ghosts, ghostsAtMost, collisions, hunter, level };
const EASY: Difficulty = { ...NORMAL, speed: 0.7, lives: 6, ghosts: 2 };
const MOST_CHASER_PICTURES = 8;

function preset(
  app: AppState,
  values: Difficulty,
  name: string,
  blurb: string,
  art: Picture,
): TemplateResult {
  const isOn = Object.entries(values).every(
    ([field, value]) => app.settings[field as keyof Settings] === value,
  );
  return html`<button aria-pressed=${isOn} @click=${() => app.change(values)}>
    ${picture(art, app.look, 144)}<b>${name}</b> <small>${blurb}</small>
  </button>`;
}

function assistedNote(reasons: readonly Assistance[]): TemplateResult | typeof nothing {
  if (reasons.length === 0) return nothing;
  return html`<p class="note">
    ${t('Games count as assisted ({reasons}), so their scores go in a list of their own.', { reasons: assistanceText(reasons) })}
  </p>`;
}

/** `board` is the chosen one. */
export function difficultyGroup(app: AppState, board: Board): TemplateResult {
  const { settings, look } = app;
  const options = difficultyOn(board, settings);
  const usualGhosts = Math.min(board.ghostStarts.length, MAX_GHOSTS);
  const chasers = options.ghosts ?? usualGhosts;
  return group(
    t('Difficulty'),
    TARGET,
    html`<div class="presets">
        ${preset(app, EASY, t('Easy'), t('For children: slow and forgiving'), { player: 1 })}
        ${preset(app, NORMAL, t('Normal'), t('The pond as nature made it'), { ghost: 'snap' })}
      </div>
      <small
        >${t('The Journey takes the speed, the lives, and fewer or harmless chasers. It crosses out any star that those put out of reach. The Daily takes only the speed.')}</small
      >
      ${percentSlider({ label: t('Speed'), value: settings.speed, range: SETTINGS.speed, set: (speed) => app.change({ speed }) })}
      ${stepper({
        label: t('Lives'),
        fewer: t('Fewer lives'),
        more: t('More lives'),
        value: settings.lives,
        range: SETTINGS.lives,
        art: Array.from({ length: settings.lives }, () => picture({ player: 0 }, look)),
        set: (lives) => app.change({ lives }),
      })}
      ${stepper({
        label: t('Chasers'),
        fewer: t('Fewer chasers'),
        more: t('More chasers'),
        value: chasers,
        text: options.ghosts === undefined ? t('Usual') : undefined,
        range: SETTINGS.ghosts,
        art: Array.from({ length: Math.min(chasers, MOST_CHASER_PICTURES) }, (_, index) =>
          picture({ ghost: GHOST_NAMES[index % GHOST_NAMES.length] }, look),
        ),
        set: (count) =>
          app.change({ ghosts: count === usualGhosts ? null : count, ghostsAtMost: count <= usualGhosts }),
      })}
      ${slider({
        label: t('Starting level'),
        value: settings.level,
        range: SETTINGS.level,
        art: picture({ fruit: fruitFor(settings.level) }, look),
        set: (level) => app.change({ level }),
      })}
      ${toggle({
        label: t('Harmless chasers'),
        hint: t('They chase, but never catch you.'),
        value: settings.collisions !== 'normal',
        set: (isOn) => app.change({ collisions: isOn ? 'harmless' : 'normal' }),
      })}
      ${toggle({
        label: t('Hunters'),
        hint: t('Hard: every chaser knows the shortest way to you.'),
        value: settings.hunter,
        set: (hunter) => app.change({ hunter }),
      })}
      <div role="status">${assistedNote(assistanceIn(options, settings.speed))}</div>`,
  );
}
