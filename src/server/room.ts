// One room: who is in it, what they have chosen, and the round that they are playing.
import { randomBytes, randomInt } from 'node:crypto';
import { NO_HEADING } from '../engine/heading.ts';
import { MAX_PLAYERS } from '../engine/options.ts';
import {
  SILENCE_MS,
  type Hello,
  type Member,
  type PhoneMessage,
  type Refusal,
  type RelayMessage,
  type RoomGame,
} from '../rooms/protocol.ts';
import type { Limits } from './limits.ts';
import type { Phone } from './phone.ts';
import { Round } from './round.ts';

const BEAT_MS = 1000;

interface Occupant {
  member: Member;
  /** These are a person's. */
  token?: string;
  phone?: Phone;
  /** When the beat that has not been answered went out. */
  askedAt?: number;
  roundTrip?: number;
  /** Since when its page has been hidden. */
  hiddenAt?: number;
  /** The latest round in which it had the first turn. */
  beganRound?: number;
}

const isPerson = ({ member }: Occupant): boolean => member.sitter === 'person';

export class Room {
  readonly #release: number;
  readonly #limits: Limits;
  readonly #onClose: () => void;
  readonly #beat = setInterval(() => this.#onBeat(), BEAT_MS);
  /** In the order of their seats. */
  #occupants: Occupant[] = [];
  #game: RoomGame;
  #round: Round | undefined;
  /** The round's, while it stands in the tally. */
  #winner: Member | undefined;
  #nextId = 0;
  /** As the phones were last told. */
  #hostId = 0;
  #usedAt = performance.now();
  #attendedAt = performance.now();

  constructor(release: number, game: RoomGame, limits: Limits, onClose: () => void) {
    [this.#release, this.#game, this.#limits, this.#onClose] = [release, game, limits, onClose];
  }

  /** The first who is there, so the room goes on without its maker, who is the host again on returning. */
  get #host(): Occupant | undefined {
    const people = this.#occupants.filter(isPerson);
    const isThere = ({ phone, hiddenAt = Infinity }: Occupant): boolean =>
      !!phone && performance.now() - hiddenAt < this.#limits.hostAwayMs;
    return people.find(isThere) ?? people.find(({ phone }) => phone) ?? people.at(0);
  }

  hasSeatFor(token: string | undefined): boolean {
    return token !== undefined && this.#occupants.some((each) => each.token === token);
  }

  /** Returns why not, if the phone is not let in. */
  admit(phone: Phone, { release, token, name, hat }: Hello): Refusal | undefined {
    if (release !== this.#release) return 'release';
    let occupant = token ? this.#occupants.find((each) => each.token === token) : undefined;
    if (token && !occupant) return 'no-seat';
    if (!occupant) {
      if (this.#occupants.filter(isPerson).length === MAX_PLAYERS) return 'full';
      if (this.#round?.isRunning) return 'in-progress';
      // The computer gives up its seat to a person.
      if (this.#occupants.length === MAX_PLAYERS)
        this.#occupants.splice(
          this.#occupants.findLastIndex((each) => !isPerson(each)),
          1,
        );
      occupant = {
        ...this.#newcomer({ name, hat, sitter: 'person' }),
        token: randomBytes(16).toString('base64url'),
      };
      this.#occupants.push(occupant);
    }
    this.#connect(occupant, phone);
    return undefined;
  }

  close(reason: Refusal): void {
    clearInterval(this.#beat);
    for (const { phone } of this.#occupants.splice(0)) phone?.refuse(reason);
    this.#onClose();
  }

  #newcomer(who: Pick<Member, 'name' | 'hat' | 'sitter'>): Occupant {
    return { member: { ...who, id: this.#nextId++, isAway: false, wins: 0 } };
  }

  #connect(occupant: Occupant, phone: Phone): void {
    const { member, token = '', phone: earlier } = occupant;
    earlier?.refuse('elsewhere');
    Object.assign(occupant, { phone, askedAt: undefined, roundTrip: undefined, hiddenAt: undefined });
    member.isAway = false;
    phone.onMessage = (message) => this.#hear(occupant, message);
    phone.onClose = () => this.#disconnect(occupant);
    phone.send({ type: 'welcome', id: member.id, token, time: performance.now() });
    phone.send({ type: 'game', game: this.#game });
    this.#tellMembers();
    if (this.#round && this.#round.seatOf(member.id) >= 0)
      for (const message of this.#round.story()) phone.send(message);
  }

  #disconnect(occupant: Occupant): void {
    occupant.phone = undefined;
    occupant.member.isAway = true;
    // Or a stick would stay held.
    this.#steer(occupant, 0, NO_HEADING);
    this.#tellMembers();
  }

  #tell(message: RelayMessage, round?: Round, unhurried?: Phone): void {
    const text = JSON.stringify(message);
    for (const { phone, member } of this.#occupants) {
      if (!phone || (round && round.seatOf(member.id) < 0)) continue;
      if (phone === unhurried) phone.sendLater(text);
      else phone.send(text);
    }
  }

  #tellMembers(): void {
    this.#hostId = this.#host?.member.id ?? 0;
    this.#tell({
      type: 'members',
      members: this.#occupants.map(({ member }) => member),
      host: this.#hostId,
    });
  }

  #onBeat(): void {
    const time = performance.now();
    const round = this.#round;
    for (const occupant of [...this.#occupants]) {
      const { phone, roundTrip = null } = occupant;
      if (!phone) continue;
      this.#attendedAt = time;
      if (time - phone.heardAt > SILENCE_MS) phone.refuse();
      phone.send({ type: 'beat', time, roundTrip, settled: round?.settled ?? 0 });
      occupant.askedAt ??= time;
    }
    if (this.#host?.member.id !== this.#hostId) this.#tellMembers();
    if (round?.isTooLong) this.#stop();
    if (time - this.#attendedAt > this.#limits.emptyMs || time - this.#usedAt > this.#limits.idleMs)
      this.close('idle');
  }

  #hear(occupant: Occupant, message: PhoneMessage): void {
    const { member } = occupant;
    const about = message.type === 'beat' ? message.check : 'round' in message && message;
    const isCurrent = about && about.round === this.#round?.number && this.#round.seatOf(member.id) >= 0;
    const round = isCurrent ? this.#round : undefined;
    if (message.type !== 'beat') this.#usedAt = performance.now();
    switch (message.type) {
      case 'beat':
        if (occupant.askedAt !== undefined) occupant.roundTrip = performance.now() - occupant.askedAt;
        occupant.askedAt = undefined;
        if (message.check && round?.agrees(message.check.tick, message.check.hash) === false)
          this.#disagree(round);
        if (member.isAway === message.isHidden) return;
        member.isAway = message.isHidden;
        occupant.hiddenAt = message.isHidden ? performance.now() : undefined;
        this.#tellMembers();
        return;
      case 'steer':
        if (round) this.#steer(occupant, message.tick, message.code);
        return;

      case 'done':
        if (round) this.#finish(round, message.hash, message.winner);
        return;
      case 'rename':
        member.name = message.name;
        this.#tellMembers();
        return;
      case 'leave':
        this.#remove(occupant);
        return;
      case 'hello':
        occupant.phone?.refuse('malformed');
        return;
      default:
        // The host may have changed while it was on its way, so from anyone else it is no offence.
        if (occupant === this.#host) this.#obey(message);
    }
  }

  #obey(message: Extract<PhoneMessage, { type: 'choose' | 'computer' | 'remove' | 'start' | 'stop' }>): void {
    const meant = this.#occupants.find(({ member }) => 'id' in message && member.id === message.id);
    if (message.type === 'stop') this.#stop();
    else if (message.type === 'remove' && meant) this.#remove(meant, 'removed');
    else if (this.#round?.isRunning) return;
    else if (message.type === 'start') this.#start();
    else if (message.type === 'choose') this.#tell({ type: 'game', game: (this.#game = message.game) });
    else if (message.type === 'computer') {
      if (meant && !isPerson(meant)) meant.member.sitter = message.strength;
      if (message.id === undefined && this.#occupants.length < MAX_PLAYERS)
        this.#occupants.push(this.#newcomer({ name: '', hat: 'none', sitter: message.strength }));
      this.#tellMembers();
    }
  }

  #remove(occupant: Occupant, reason?: Refusal): void {
    this.#occupants = this.#occupants.filter((each) => each !== occupant);
    occupant.phone?.refuse(reason);
    if (this.#occupants.some(isPerson)) this.#tellMembers();
    else this.close('idle');
  }

  #start(): void {
    if (this.#occupants.length < 2) return;
    const seats = this.#occupants.map(({ member: { id, name, hat, sitter } }) => ({ id, name, hat, sitter }));
    const number = (this.#round?.number ?? 0) + 1;
    const round = (this.#round = new Round(number, this.#game, seats, this.#giveFirstTurn(number)));
    this.#winner = undefined;
    for (const message of round.story()) this.#tell(message, round);
  }

  /** Tag's first swimmer has an edge, so it is one of those who have waited longest. Returns the seat. */
  #giveFirstTurn(number: number): number {
    const rounds = this.#occupants.map(({ beganRound = 0 }) => beganRound);
    const due = rounds.flatMap((round, seat) => (round === Math.min(...rounds) ? [seat] : []));
    const seat = due[randomInt(due.length)];
    if (this.#game.objective === 'tag') this.#occupants[seat].beganRound = number;
    return seat;
  }

  #steer({ member, phone }: Occupant, tick: number, code: number): void {
    const round = this.#round;
    const seat = round?.seatOf(member.id) ?? -1;
    if (round?.isRunning && round.isTooLong) this.#stop();
    if (!round?.isRunning || seat < 0) return;
    const placed = round.place(seat, tick, code);
    // Its own phone has played it already, and only needs to hear soon if it was moved.
    this.#tell(placed, round, placed.tick === tick ? phone : undefined);
  }

  #stop(): void {
    const round = this.#round;
    if (round?.isRunning) this.#tell({ type: 'stop', tick: (round.lastTick = round.settled) }, round);
  }

  /** The first phone to say so is believed, until another says otherwise. */
  #finish(round: Round, hash: number, winner: number | null): void {
    if (!round.agrees('end', hash)) this.#disagree(round);
    this.#stop();
    const member = this.#occupants.find((each) => round.seatOf(each.member.id) === winner)?.member;
    if (!member || this.#winner || round.hasDisagreed) return;
    (this.#winner = member).wins++;
    this.#tellMembers();
  }

  /** There is no point in playing on, and the round counts for nobody. */
  #disagree(round: Round): void {
    if (round.hasDisagreed) return;
    round.hasDisagreed = true;
    if (this.#winner) this.#winner.wins--;
    this.#tell({ type: 'disagreement' }, round);
    this.#stop();
    this.#tellMembers();
  }
}
