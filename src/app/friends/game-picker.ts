// Which game several people play: its objective, its board and its rule set.
import { css, html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Board } from '../../engine/board/board.ts';
import { BUILT_IN_BOARDS, FRENZY_BOARDS, TAG_BOARDS } from '../../engine/board/names.ts';
import { RULES_IDS, type ObjectiveId, type RulesId } from '../../engine/revisions.ts';
import { styleOf } from '../../objectives.ts';
import type { Look } from '../../render/look.ts';
import type { OwnBoard } from '../../storage/boards.ts';
import { boardPicture } from '../../ui/picture.ts';
import { t } from '../language.ts';
import { RULE_SET_CARDS } from '../rule-sets.ts';
import { choice, inputOf } from '../ui/controls.ts';
import { builtInName, inOneLine } from '../ui/descriptions.ts';

export interface PickedGame {
  objective: ObjectiveId;
  rules: RulesId;
  /** As `loadBoard` takes it. */
  board: string;
}

/** In the order that they are offered, each with the boards that suit it. */
export const SUITED: Record<ObjectiveId, readonly string[]> = {
  tag: TAG_BOARDS,
  frenzy: FRENZY_BOARDS,
  levels: ['classic', 'wide', 'tall'],
};

const objectiveName = (objective: ObjectiveId): string => t(styleOf({ objective }).name ?? 'Classic');

/** An upright screen with no room for the board's picture as well as the seats. */
export const SHORT = css`(height < 760px) and (aspect-ratio < 1)`;

export const gamePickerStyles = css`
  .picked {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    gap: 6px 12px;
    align-items: center;
  }
  .picked canvas {
    grid-row: span 3;
    width: 100%;
    max-height: 26cqh;
    object-fit: contain;
  }
  .picked p {
    font-size: 0.88em;
    line-height: 1.25;
  }
  .choice > span {
    display: none;
  }
  .card .choice div {
    margin: 0;
  }
  @container ${SHORT} {
    .page .card {
      gap: 6px;
      padding: 8px 10px;
    }
    .picked:has(select) {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: 6px;
    }
    .picked:has(select) canvas {
      display: none;
    }
    .picked:has(select) p {
      grid-column: 1 / -1;
    }
  }
`;

interface PickerView {
  game: PickedGame;
  /** The picked one, once it has been read. */
  board: Board | undefined;
  ownBoards: readonly Pick<OwnBoard, 'id' | 'name'>[];
  look: Look;
  pick: (game: PickedGame) => void;
}

const aimOf = (game: Pick<PickedGame, 'objective'>): string =>
  styleOf(game)
    .aim.map((sentence) => t(sentence))
    .join(' ');

/** For a board that is in none of the lists. */
const boardName = ({ board }: PickedGame): string => builtInName(board) ?? t('Shared board');

export const gameLine = (game: PickedGame, ownBoards: PickerView['ownBoards']): string =>
  inOneLine([
    objectiveName(game.objective),
    ownBoards.find(({ id }) => id === game.board)?.name ?? boardName(game),
  ]);

/** For those who do not pick. */
export const pickedGame = ({
  game,
  board,
  look,
}: Pick<PickerView, 'game' | 'board' | 'look'>): TemplateResult =>
  html`<div class="picked">
    ${boardPicture(board, look, 300, 1, 1.3)}
    <h2>${objectiveName(game.objective)}</h2>
    <p>${aimOf(game)}</p>
    <small>${inOneLine([boardName(game), t(RULE_SET_CARDS[game.rules].name)])}</small>
  </div>`;

export function gamePicker({ game, board, ownBoards, look, pick }: PickerView): TemplateResult {
  const { objective, rules } = game;
  const option = (value: string, name: string, chosen: string): TemplateResult =>
    html`<option value=${value} .selected=${live(value === chosen)}>${name}</option>`;
  const boards = (
    label: string,
    list: readonly { id: string; name: string }[],
  ): TemplateResult | typeof nothing =>
    list.length > 0
      ? html`<optgroup label=${label}>${list.map(({ id, name }) => option(id, name, game.board))}</optgroup>`
      : nothing;
  const builtIn = (isSuited: boolean): { id: string; name: string }[] =>
    BUILT_IN_BOARDS.filter(({ id }) => SUITED[objective].includes(id) === isSuited).map(({ id, name }) => ({
      id,
      name: t.known(name),
    }));
  return html`${choice(
      {
        label: t('Game'),
        value: objective,
        set: (to) => pick({ objective: to, rules, board: SUITED[to][0] }),
      },
      (Object.keys(SUITED) as ObjectiveId[]).map((id) => [id, objectiveName(id)] as const),
    )}
    <div class="picked">
      ${boardPicture(board, look, 300, 1, 1.3)}
      <p>${aimOf(game)}</p>
      <select
        aria-label=${t('Board')}
        @change=${(event: Event) => pick({ ...game, board: inputOf(event).value })}
      >
        ${[...BUILT_IN_BOARDS, ...ownBoards].some(({ id }) => id === game.board) ? nothing : option(game.board, boardName(game), game.board)}
        ${boards(objectiveName(objective), builtIn(true))} ${boards(t('Your boards'), ownBoards)}
        ${boards(t('More'), builtIn(false))}
      </select>
      <select
        aria-label=${t('Mode')}
        @change=${(event: Event) => pick({ ...game, rules: inputOf(event).value as RulesId })}
      >
        ${RULES_IDS.map((id) => option(id, t(RULE_SET_CARDS[id].name), rules))}
      </select>
    </div>`;
}
