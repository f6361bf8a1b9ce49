// The seat that this browser has, so that it is taken back after a reload, or after the phone has ended the app.
import * as v from 'valibot';
import { readMessage, tokenSchema } from '../../rooms/protocol.ts';

const KEY = 'frillwater-room';
/** The relay closes an unused room sooner. */
const LASTS_MS = 2 * 3600_000;

const seatSchema = v.object({
  version: v.literal(1),
  code: v.string(),
  token: tokenSchema,
  /** The latest round whose result has been put away. */
  seen: v.number(),
  usedAt: v.number(),
});

export type KeptSeat = Pick<v.InferOutput<typeof seatSchema>, 'code' | 'token' | 'seen'>;

/** Where storage is blocked, a seat lasts as long as its page. */
function inStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function keptSeat(): KeptSeat | undefined {
  const seat = readMessage(
    seatSchema,
    inStorage((storage) => storage.getItem(KEY)),
  );
  return seat && Date.now() - seat.usedAt < LASTS_MS ? seat : undefined;
}

export function keepSeat(seat: KeptSeat): void {
  inStorage((storage) => storage.setItem(KEY, JSON.stringify({ version: 1, ...seat, usedAt: Date.now() })));
}

/** Another tab's seat stays. */
export function forgetSeat(token: string | undefined): void {
  if (keptSeat()?.token === token) inStorage((storage) => storage.removeItem(KEY));
}
