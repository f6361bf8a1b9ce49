import { replayFile, replayFragment, type SharedReplay } from '../../storage/links.ts';
import type { AppState } from '../app-state.ts';
import { t } from '../language.ts';
import { LONGEST_LINK, offerFile, shareLink } from '../ui/files.ts';

/** As a link, or as a file if the game is too long for one. `text` goes before the link. */
export async function shareReplay(
  app: AppState,
  { recording, speed }: SharedReplay,
  text?: string,
): Promise<void> {
  try {
    const fragment = await replayFragment(recording, speed);
    if (fragment.length <= LONGEST_LINK) {
      await shareLink(app, fragment, t('Beat my Frillwater score'), text);
      return;
    }
    offerFile(
      app,
      replayFile(recording, speed),
      `frillwater-replay-${Math.max(...recording.result.scores)}.json`,
      t('This game is too long for a link. Its file opens from High scores.'),
    );
  } catch (error) {
    app.report(error);
  }
}
