// Export and import of everything as one file.
import { html, nothing, type TemplateResult } from 'lit';
import { isNewerError } from '../../engine/newer.ts';
import { exportBackup, importBackup, type ImportCounts } from '../../storage/backup.ts';
import type { Settings } from '../../storage/settings.ts';
import { DOWNLOAD, FOLDER, icon } from '../../ui/icons.ts';
import { t, type Text } from '../language.ts';
import { checkingNote, checkScores } from '../scores/checking.ts';
import { group } from '../ui/controls.ts';
import { describeError, UPDATE_TEXT } from '../ui/describe-error.ts';
import { offerFile, openFileButton } from '../ui/files.ts';
import type { Screen } from '../ui/screen.ts';

const NOUNS: Record<keyof ImportCounts, Text> = {
  scores: '{count, plural, one {# score} other {# scores}}',
  replays: '{count, plural, one {# replay} other {# replays}}',
  races: '{count, plural, one {# race result} other {# race results}}',
  saves: '{count, plural, one {# saved game} other {# saved games}}',
  boards: '{count, plural, one {# board} other {# boards}}',
  drafts: '{count, plural, one {# draft board} other {# draft boards}}',
  programs: '{count, plural, one {# program} other {# programs}}',
  dailies: '{count, plural, one {# Daily result} other {# Daily results}}',
  journey: '{count, plural, one {# Journey stage} other {# Journey stages}}',
  recovered: '{count, plural, one {# recovered record} other {# recovered records}}',
  damaged:
    '{count, plural, one {# record that cannot be read here} other {# records that cannot be read here}}',
};

export class BackupController {
  readonly #host: Screen<unknown>;
  #report = '';
  #isBusy = false;
  /** The last imported file's settings, where they differ from those here. */
  #otherSettings: Partial<Settings> = {};

  constructor(host: Screen<unknown>) {
    this.#host = host;
  }

  export(): void {
    void this.#run(t('Nothing was exported.'), () => this.#export());
  }

  render(): TemplateResult {
    const importAll = (file: File): void =>
      void this.#run(t('Nothing was imported.'), () => this.#import(file));
    return group(
      t('Backup'),
      FOLDER,
      html`<small>
          ${t('Stars, scores, replays, saved games, boards, programs and settings, in one file. Importing adds to what is here, and loses nothing.')}
        </small>
        <div class="actions">
          <button @click=${() => this.export()}>${icon(DOWNLOAD)}${t('Export')}</button>
          ${openFileButton(t('Import'), importAll)}
        </div>
        <div role="status">${this.#report ? html`<p class="note">${this.#report}</p>` : nothing}</div>
        ${this.#isBusy ? html`<progress aria-label=${t('Working…')}></progress>` : checkingNote()}
        ${Object.keys(this.#otherSettings).length > 0 ? html`<button @click=${() => this.#takeSettings()}>${t('Use the file’s settings')}</button>` : nothing}`,
    );
  }

  async #export(): Promise<string> {
    const { file, replaysLeftOut } = await exportBackup(this.#host.app.store);
    offerFile(this.#host.app, file, file.name, t('The backup is ready.'));
    if (replaysLeftOut === 0) return '';
    return t(
      'Every score is in it, but {count, plural, one {# long replay} other {# long replays}} did not fit.',
      { count: replaysLeftOut },
    );
  }

  async #import(file: File): Promise<string> {
    const { app } = this.#host;
    const { added: counts, updated, shelved, otherSettings } = await importBackup(app.store, file);
    await app.reloadSettings();
    const added = (Object.keys(NOUNS) as (keyof ImportCounts)[])
      .filter((kind) => counts[kind] > 0)
      .map((kind) => t(NOUNS[kind], { count: counts[kind] }));
    const differing = Object.keys(otherSettings).length;
    const lines = [
      added.length > 0 && t('Added {things}.', { things: t.list(added) }),
      updated > 0 && t('Games, boards and programs brought up to date: {count, number}.', { count: updated }),
      shelved > 0 &&
        t('Earlier or deleted versions, now under Recently deleted: {count, number}.', { count: shelved }),
      added.length + updated > 0 && app.store.hasUnstored && t('All this lasts only for this visit.'),
      differing > 0 &&
        t('The file differs from yours in {count, plural, one {# setting} other {# settings}}.', {
          count: differing,
        }),
    ].filter(Boolean);
    this.#otherSettings = otherSettings;
    app.invalidate();
    checkScores(app);
    return lines.join(' ') || t('There is nothing new in that file.');
  }

  #takeSettings(): void {
    this.#host.app.change(this.#otherSettings);
    this.#host.app.invalidate();
    this.#otherSettings = {};
    this.#show(t('The file’s settings are now yours.'), this.#isBusy);
  }

  async #run(failure: string, work: () => Promise<string>): Promise<void> {
    if (this.#isBusy) return;
    this.#otherSettings = {};
    this.#show(t('Working…'), true);
    const explain = (error: unknown): string => {
      if (isNewerError(error)) this.#host.app.notices.offerUpdate(t(UPDATE_TEXT));
      return `${failure} ${describeError(error)}`;
    };
    this.#show(await work().catch(explain), false);
  }

  #show(report: string, isBusy: boolean): void {
    this.#report = report;
    this.#isBusy = isBusy;
    this.#host.requestUpdate();
  }
}
