// What runs behind every screen, from just after the first is painted.
import { recoverDamaged } from '../../storage/damaged.ts';
import { settleSaves } from '../../storage/finish-game.ts';
import type { AppState } from '../app-state.ts';
import { t } from '../language.ts';
import { checkScores } from '../scores/checking.ts';
import { ignoreStrayTaps } from '../ui/stray-taps.ts';
import { offerInstall } from './install.ts';
import { PadMenus } from './pad-menus.ts';
import { protectData } from './protect-data.ts';
import { keepUpToDate } from './updates.ts';

export function startServices(app: AppState): void {
  ignoreStrayTaps();
  mixWithOtherAudio();
  offerInstall(app);
  protectData(app);
  new PadMenus(app).start();
  keepUpToDate(app);
  void tidyUp(app);
}

/** Finishes what an earlier visit or release left undone. */
async function tidyUp(app: AppState): Promise<void> {
  await recoverRecords(app);
  if ((await settleSaves(app.store, app.settings.names)) > 0) app.invalidate();
  checkScores(app);
}

async function recoverRecords(app: AppState): Promise<void> {
  const count = await recoverDamaged(app.store);
  if (count === 0) return;
  await app.reloadSettings();
  app.notices.show({
    text: t(
      '{count, plural, one {# record that had been set aside is back.} other {# records that had been set aside are back.}}',
      { count },
    ),
  });
  app.invalidate();
}

/** The player's own music plays on. The setting is page-wide, so the element leaves it alone. */
function mixWithOtherAudio(): void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = 'ambient';
}
