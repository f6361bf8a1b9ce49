// What the app has to tell the player, over whichever screen is showing.
import { isNewerError } from '../engine/newer.ts';
import type { StorageFailure } from '../storage/store.ts';
import { t } from './language.ts';
import { describeError, describeFailure } from './ui/describe-error.ts';

export interface Notice {
  text: string;
  action?: { label: string; run: () => void };
  /** Stays until it is dismissed. */
  sticky?: boolean;
}

/** Something made by a later release has been met. */
interface WantedUpdate {
  /** What to open once that release is here. */
  address: string;
  /** Whether the player has asked for it now. */
  isAsked: boolean;
  notice: Notice;
}

const NOTICE_MILLISECONDS = 4000;
/** A long one stays until a slow reader has read it. */
const MILLISECONDS_A_LETTER = 70;
const NOTICE_WITH_ACTION_MILLISECONDS = 10_000;

export class NoticeBoard {
  shown: readonly Notice[] = [];
  /** During this visit. */
  hasStorageFailed = false;
  wantedUpdate: WantedUpdate | null = null;
  readonly #hasLanguage: Promise<void>;
  readonly #onChange: () => void;
  /** By its reason, the notice that told of a failure of storage. */
  readonly #failures = new Map<string, Notice>();

  constructor(hasLanguage: Promise<void>, onChange: () => void) {
    this.#hasLanguage = hasLanguage;
    this.#onChange = onChange;
  }

  show(notice: Notice): void {
    // Only the latest passing notice shows, so that they never pile up over the screen.
    this.shown = [...this.shown.filter(({ text, sticky }) => sticky && text !== notice.text), notice];
    const lasts = Math.max(
      notice.action ? NOTICE_WITH_ACTION_MILLISECONDS : NOTICE_MILLISECONDS,
      notice.text.length * MILLISECONDS_A_LETTER,
    );
    if (!notice.sticky) setTimeout(() => this.dismiss(notice), lasts);
    this.#onChange();
  }

  /** Tells the player what went wrong. */
  report(error: unknown): void {
    if (isNewerError(error)) this.offerUpdate(describeError(error));
    else this.show({ text: describeError(error), sticky: true });
  }

  /** For a bad option in an address. That may be found before the language has come. */
  async reportLink(error: unknown, mayBeNewer: boolean): Promise<void> {
    await this.#hasLanguage;
    const text = t('In this link, {problem}', { problem: describeError(error) });
    if (mayBeNewer)
      this.offerUpdate(`${text} ${t('If it is no slip, a newer version of the game made the link.')}`);
    else this.show({ text, sticky: true });
  }

  /** For something that a later release has made. If it is in the address, it opens after the update. */
  offerUpdate(text: string, address = location.href): Notice {
    const run = (): void => {
      this.wantedUpdate = { ...wanted, isAsked: true };
      this.#onChange();
    };
    const notice = { text, action: { label: t('Update'), run }, sticky: true };
    const wanted = (this.wantedUpdate = { address, isAsked: false, notice });
    this.show(notice);
    return notice;
  }

  dismiss(notice: Notice): void {
    if (this.wantedUpdate?.notice === notice) this.wantedUpdate = null;
    this.shown = this.shown.filter((other) => other !== notice);
    this.#onChange();
  }

  /** Dismisses any that would have gone by itself. */
  dismissPassing(): void {
    for (const notice of this.shown) if (!notice.sticky) this.dismiss(notice);
  }

  /** One notice for each reason, however many kinds of data it touches. */
  async reportStorage({ data, reason }: StorageFailure): Promise<void> {
    this.hasStorageFailed ||= reason !== 'damaged' && reason !== 'newer-record';
    await this.#hasLanguage;
    const before = this.shown.find((each) => each === this.#failures.get(reason));
    const text = describeFailure({ data: before ? 'everything' : data, reason });
    if (before) this.dismiss(before);
    const notice = reason.startsWith('newer') ? this.offerUpdate(text) : { text, sticky: true };
    this.#failures.set(reason, notice);
    this.show(notice);
  }
}
