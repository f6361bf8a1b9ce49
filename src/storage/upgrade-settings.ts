// Settings as releases 1.0 and 1.1 kept them, brought up to date: in the database, and in a backup.
type Stored = Record<string, unknown>;

/** The board that each rule set came with. */
const USUAL_BOARDS: Stored = { arcade: 'classic', lab: 'classic', classroom: 'big', free: 'lagoon' };
/** What release 1.0's one hint taught. */
const FIRST_LESSONS = ['touch-turns-1', 'keys-turns-1'];

/** `hasPlayed`: whether any game has been saved or finished. Release 1.0 noted little, but much of it shows. */
export function upgradeSettings({ hintSeen, ...settings }: Stored, hasPlayed: boolean): Stored {
  const { board, rules = 'arcade', lastPlayed, steeringLearnt = [] } = settings;
  const isBoardChosen = board !== undefined && typeof rules === 'string' && board !== USUAL_BOARDS[rules];
  return {
    ...settings,
    ...(isBoardChosen && { boardChosen: true }),
    // Release 1.0 had only the classic games.
    ...((lastPlayed === 'modes' || (hasPlayed && !lastPlayed)) && { lastPlayed: 'classic' }),
    ...(hintSeen === true &&
      Array.isArray(steeringLearnt) && {
        steeringLearnt: [...new Set([...(steeringLearnt as unknown[]), ...FIRST_LESSONS])],
      }),
  };
}
