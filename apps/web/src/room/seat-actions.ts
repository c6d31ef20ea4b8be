import { t } from '../i18n/index.ts'
import { confirm } from '../ui/question.svelte.ts'
import type { Player } from './players.ts'
import type { Table } from './table.svelte.ts'

/** Takes a player out after asking: a quit for one's own seat, a removal for another's. */
export async function unseat(table: Table, { id, name, own, bot }: Player): Promise<boolean> {
  const harmless = bot !== null && !table.playing
  const agreed = harmless || (await confirm(own ? t.seat.quit(name) : t.seat.remove(name)))
  return agreed && table.send({ type: own ? 'quit' : 'remove', seat: id })
}

/** Words that say how a seat stands, the most pressing first. */
export function statusOf(table: Table, player: Player): string[] {
  if (player.left) return [t.seat.left]
  const said = [
    player.standIn && t.seat.standIn,
    !player.bot && !player.present && t.seat.away,
    player.own && (table.own.length > 1 ? t.seat.here : t.seat.you),
  ]
  return said.filter((word) => typeof word === 'string')
}
