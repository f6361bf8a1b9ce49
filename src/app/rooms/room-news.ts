// What a phone is told about the others, and about its own connection. Each is empty if there is nothing to tell.
import type { RoomSession } from '../../rooms/session.ts';
import type { SharedRound } from '../../rooms/shared-round.ts';
import { t } from '../language.ts';
import { isolated, seatName } from './room-names.ts';

export function connectionNews({ connection }: RoomSession): string {
  if (connection === 'lost') return t('The connection is lost. Still trying…');
  return connection === 'reconnecting' ? t('Reconnecting…') : '';
}

export function waitingText({ host, members }: RoomSession): string {
  return host
    ? t('Waiting for {name} to start.', { name: isolated(seatName(host, members.indexOf(host))) })
    : '';
}

export function absences({ members, ending }: RoomSession, round: SharedRound): string {
  const news = round.seats.flatMap((seat, at) => {
    const member = members.find(({ id }) => id === seat.id);
    if (ending || at === round.seat || seat.sitter !== 'person' || member?.isAway === false) return [];
    return t(member ? '{name} is away.' : '{name} has left.', { name: isolated(seatName(seat, at)) });
  });
  return news.join(' ');
}
