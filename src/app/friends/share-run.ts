import type { Finish } from '../../race.ts';
import { replayFile, replayFragment } from '../../storage/links.ts';
import { keepRace, senderName, type RaceEntry } from '../../storage/races.ts';
import type { AppState } from '../app-state.ts';
import { t } from '../language.ts';
import type { Run } from '../play/choice.ts';
import { tableName } from '../scores/table-name.ts';
import { inOneLine } from '../ui/descriptions.ts';
import { addressOf, fitsLink, offerFile, shareLink } from '../ui/files.ts';
import { canBeRaced } from './race-rules.ts';
import { entryOf, resultText } from './runs.ts';

/** The game, and then who did what in it. */
function messageOf(run: Run, entry: RaceEntry): string {
  const { name, stars, assisted } = entry;
  const facts = [
    name,
    !!stars && '★'.repeat(stars).padEnd(3, '☆'),
    resultText(run, entry),
    assisted && t('assisted'),
  ];
  const lines = [inOneLine([t('Frillwater'), tableName(entry)]), inOneLine(facts)];
  return [...lines, ...(canBeRaced(entry, run) ? [t('Race me!')] : [])].join('\n');
}

/** As a link, or as a file if the game is too long for one. One's own goes under today's name, unless it has one. */
export async function shareRun(app: AppState, given: Run, finish: Finish): Promise<void> {
  try {
    const { recording, isMine, speed, hasComputer } = given;
    const name =
      given.name?.trim() ||
      (isMine && !hasComputer ? senderName(app.settings.names, recording.options.players) : '');
    const run = { recording, speed, name, hasComputer };
    const entry = entryOf({ ...run, isMine }, finish);
    // Not awaited: a share sheet opens only soon after the tap.
    if (isMine && canBeRaced(entry, run))
      keepRace(app.store, entry, recording).catch((error: unknown) => app.notices.report(error));
    const fragment = await replayFragment(run);
    const message = messageOf(run, entry);
    if (fitsLink(fragment)) await shareLink(app, fragment, t('Frillwater'), message);
    else
      offerFile(
        app,
        replayFile(run),
        `frillwater-replay-${finish.score}.json`,
        t('This game is too long for a link. Its file opens under Friends.'),
        `${message}\n${t('Open this file at {address}', { address: addressOf('#friends') })}`,
      );
  } catch (error) {
    app.notices.report(error);
  }
}
