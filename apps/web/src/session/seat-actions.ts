import { t } from '../i18n/index.ts'
import { confirm } from '../ui/question.svelte.ts'
import type { Player } from './players.ts'
import type { Session } from './session.svelte.ts'

/** Takes a player out after asking: a quit for one's own seat, a removal for another's. */
export async function unseat(session: Session, { id, name, own, bot }: Player): Promise<boolean> {
  const harmless = bot !== null && !session.playing
  const agreed = harmless || (await confirm(own ? t.seat.quit(name) : t.seat.remove(name)))
  if (!agreed) return false
  if (!own) return session.send({ type: 'remove', seat: id })
  const quit = () => session.send({ type: 'quit', seat: id })
  return session.reports.intending({ kind: 'seatGone', seat: id }, quit)
}

/** Words that say how a seat stands, the most pressing first. */
export function statusOf(session: Session, player: Player): string[] {
  if (player.left) return [t.seat.left]
  const said = [
    player.standIn && t.seat.standIn,
    !player.bot && !player.present && t.seat.away,
    player.own && (session.own.length > 1 ? t.seat.here : t.seat.you),
  ]
  return said.filter((word) => typeof word === 'string')
}
