import { isSameName } from '@tenk/rules'
import { t } from '../i18n/index.ts'
import { sheetWords } from '../i18n/sheets.ts'
import { me } from '../people/profile.svelte.ts'
import { announcer } from '../ui/announcer.svelte.ts'
import { confirm } from '../ui/question.svelte.ts'
import type { Player } from './players.ts'
import type { Session } from './session.svelte.ts'

/** Takes a player out after asking: a quit for one's own seat, a removal for another's. */
export async function unseat(session: Session, { id, name, own, bot }: Player): Promise<boolean> {
  const harmless = bot !== null && !session.playing
  const named = sheetWords.seat.quit(name)
  // Those who share a device have one daily game, which may be someone else's.
  const daily = me.isShared
    ? { ...sheetWords.daily.quit, title: named.title }
    : sheetWords.daily.quit
  const quitting = session.room.daily ? daily : named
  const agreed = harmless || (await confirm(own ? quitting : sheetWords.seat.remove(name)))
  if (!agreed) return false
  if (!own) return session.send({ type: 'remove', seat: id })
  const quit = () => session.send({ type: 'quit', seat: id })
  return session.reports.intending({ kind: 'seatGone', seat: id }, quit)
}

/**
 * Whether someone of this name has none of this device's seats, `except` for one. If they have, it
 * says so, since two humans under one name would be one person, with the results of both.
 */
export function checkNameIsFree({ own }: Session, name: string, except?: number): boolean {
  const isTaken = own.some(
    (seat) => seat.id !== except && isSameName(me.personAt(seat)?.name || seat.typed, name),
  )
  if (isTaken) announcer.show(t.who.taken)
  return !isTaken
}
