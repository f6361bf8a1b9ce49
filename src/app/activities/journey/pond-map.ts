// One pond of the map: a canal through its scenery, with its stages along it and pearls on the part still to swim.
import { html, nothing, type TemplateResult } from 'lit';
import { BOSS_NAMES } from '../../../engine/aim-state.ts';
import type { Board } from '../../../engine/board/board.ts';
import { readBoardText } from '../../../engine/board/text.ts';
import { PONDS, stageIndex } from '../../../engine/journey/catalog.ts';
import type { Look } from '../../../render/look.ts';
import { isOpen, nextStage, recordOf, starsOf, type Journey } from '../../../storage/journey.ts';
import { icon, LOCK } from '../../../ui/icons.ts';
import { boardPicture, picture } from '../../../ui/picture.ts';
import { stageTitle, starRow } from '../../../ui/stage-goals.ts';
import { t } from '../../language.ts';

/**
 * A digit is a stage's place. A letter is the water that leads up to that stage: a to the first. Each stage is three
 * columns from any in the row above, whose stars its marker would otherwise cover.
 */
const CANAL = [
  '######a######',
  '##1aaaa######',
  '##b##########',
  '##b##########',
  '##bbb2ccccc3#',
  '###########d#',
  '###########d#',
  '##5eeeee4ddd#',
  '##f##########',
  '##f##########',
  '##fff6ggggg7#',
  '###########h#',
  '###########h#',
  '##iiiiii8hhh#',
  '##i##########',
  '##i##########',
  '##i##########',
  '##iiii9######',
  '######j######',
  '######j######',
];
const [WIDTH, HEIGHT] = [CANAL[0].length, CANAL.length];
const PIXELS = 910;

/** Every other pond is mirrored. */
const rowsOf = (pond: number): string[] =>
  CANAL.map((row) => (pond % 2 ? row.split('').reverse().join('') : row));

const boards = new Map<string, Board>();

/** `reached` is how many of its stages the player has got to, or one more once they are past it. */
function canalOf(pond: number, reached: number): Board {
  const text = rowsOf(pond)
    .join('\n')
    .replace(/\w/g, (mark) => ('abcdefghij'.indexOf(mark) >= reached ? '.' : '_'));
  const board = boards.get(text) ?? readBoardText(text);
  boards.set(text, board);
  return board;
}

export function pondMap(
  pond: number,
  journey: Journey,
  look: Look,
  open: (id: string) => void,
): TemplateResult {
  const { name, stages } = PONDS[pond];
  const marks = rowsOf(pond).join('');
  const here = nextStage(journey);
  const first = stageIndex(stages[0].id);
  const reached = stages.findLastIndex((_, place) => isOpen(journey, first + place)) + 1;
  const isPast = starsOf(recordOf(journey, stages[stages.length - 1].id)) > 0;

  function stop({ id }: { id: string }, place: number): TemplateResult {
    const at = marks.indexOf(String(place + 1));
    const [left, top] = [((at % WIDTH) + 0.5) / WIDTH, (Math.floor(at / WIDTH) + 0.5) / HEIGHT].map(
      (share) => 100 * share,
    );
    const isBoss = place === stages.length - 1;
    const stars = starsOf(recordOf(journey, id));
    const isLocked = !isOpen(journey, first + place);
    return html`<li .style=${`left: ${left}%; top: ${top}%`}>
      <button
        class="${id === here ? 'here' : stars > 0 ? 'cleared' : ''} ${isBoss ? 'boss' : ''}"
        aria-label="${stageTitle(t, id)}, ${isLocked ? t('locked') : t('{stars} of 3 stars', { stars })}"
        aria-current=${id === here ? 'step' : nothing}
        ?disabled=${isLocked}
        @click=${() => open(id)}
      >
        ${isBoss ? picture({ boss: BOSS_NAMES[pond] }, look, 240) : isLocked ? icon(LOCK) : first + place + 1}
        ${isLocked ? nothing : starRow(t, stars)} ${id === here ? picture({ player: 0 }, look, 160) : nothing}
      </button>
    </li>`;
  }

  return html`<section class="pond ${pond % 2 ? 'mirrored' : ''} ${reached ? '' : 'far'}">
    ${boardPicture(canalOf(pond, reached + Number(isPast)), look, PIXELS, pond + 1, HEIGHT / WIDTH)}
    <h2>${t.known(name)}</h2>
    <ol>
      ${stages.map(stop)}
    </ol>
  </section>`;
}
