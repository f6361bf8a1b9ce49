// The app's stay in a room. It outlasts the room's screen, so that a replay can be watched between rounds.
import type { RoomGame } from '../../rooms/protocol.ts';
import { RoomSession } from '../../rooms/session.ts';
import type { SharedRound } from '../../rooms/shared-round.ts';
import type { AppState } from '../app-state.ts';
import type { Result } from '../play/choice.ts';
import { keepRound } from './keep-round.ts';
import { forgetSeat, keepSeat, type KeptSeat } from './kept-seat.ts';
import { isPondName, pondName } from './room-names.ts';

/** With `game` it opens the room, and with `seat` it returns to one. */
export interface Arrival {
  relay: string;
  code: string;
  name: string;
  game?: RoomGame;
  seat?: KeptSeat;
}

export class Visit {
  static current: Visit | undefined;
  readonly session: RoomSession;
  /** For each round that has been stored, what it changed in the feats. */
  readonly tallies = new WeakMap<SharedRound, Result['tallies']>();
  readonly #app: AppState;
  readonly #stay = new AbortController();
  #seen: number;
  /** The round, and how far it had come, when it was last acted on. */
  #noted = '';
  #isNamed = false;

  /** It ends any other. */
  constructor(app: AppState, { seat, ...arrival }: Arrival) {
    Visit.current?.end();
    Visit.current = this;
    this.#app = app;
    this.#seen = seat?.seen ?? 0;
    const { hat } = app.settings;
    this.session = new RoomSession({ ...arrival, hat, token: seat?.token, isHidden: () => document.hidden });
    const { signal } = this.#stay;
    document.addEventListener('visibilitychange', () => this.session.wake(), { signal });
    addEventListener('online', () => this.session.wake(), { signal });
    this.session.subscribe(() => this.#onChange());
    const followRoute = (): void => {
      if (!['room', 'watch'].includes(app.router.route.name)) this.end();
    };
    signal.addEventListener('abort', app.subscribe(followRoute));
  }

  /** The one that is being played, or whose result has not been put away. */
  get round(): SharedRound | undefined {
    const { round, ending } = this.session;
    const goesOnWithout = ending === 'elsewhere' || ending === 'removed';
    return round && round.number > this.#seen && !goesOnWithout ? round : undefined;
  }

  toLobby(): void {
    this.#seen = this.session.round?.number ?? 0;
    this.#onChange();
  }

  end(): void {
    this.#stay.abort();
    if (Visit.current === this) Visit.current = undefined;
    this.session.leave();
  }

  #onChange(): void {
    const { code, token, ending } = this.session;
    if (token && !ending) keepSeat({ code, token, seen: this.#seen });
    // The seat may well be there still.
    else if (ending && !['elsewhere', 'unreachable', 'busy'].includes(ending)) forgetSeat(token);
    this.#avoidNamesake();
    this.#followRound();
    this.#app.changed();
  }

  #avoidNamesake(): void {
    const { me, members } = this.session;
    if (!me || this.#isNamed) return;
    this.#isNamed = true;
    if (isPondName(me.name) && members.some(({ id, name }) => id < me.id && name === me.name))
      this.session.send({ type: 'rename', name: pondName(members) });
  }

  async #keep(round: SharedRound): Promise<void> {
    const tallies = await keepRound(this.#app.store, this.session.code, round);
    if (!tallies) return;
    this.tallies.set(round, tallies);
    this.#app.changed();
  }

  #followRound(): void {
    const app = this.#app;
    const { round, connection } = this.session;
    if (!round) return;
    const stage = round.isOver ? 'over' : connection === 'lost' ? 'lost' : 'on';
    if (this.#noted === `${round.number} ${stage}`) return;
    this.#noted = `${round.number} ${stage}`;
    if (stage !== 'on') this.#keep(round).catch((error: unknown) => app.notices.report(error));
    // Nobody waits for one who is watching a replay.
    else if (app.router.route.name === 'watch') app.router.back();
  }
}
