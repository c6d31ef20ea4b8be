import type { OwnTable } from '@tenk/protocol'
import { historyWords } from '../../../i18n/history.ts'
import { locale, t } from '../../../i18n/index.ts'
import { dayOf, spanOf } from '../../../ui/dates.ts'
import { shownNames } from '../../../ui/shown-name.ts'

/** A wait that is shorter than this is not worth a word. */
const LONG_WAIT_MS = 10 * 60_000
/** A game with no time limit says when it will end once it has waited for this long. */
const IDLE_MS = 7 * 24 * 60 * 60_000

const othersAt = ({ seats }: OwnTable) => shownNames(seats).filter((_, at) => !seats[at]?.you)

const guestsAt = ({ seats }: OwnTable) =>
  shownNames(seats).flatMap(({ name }, at) => (seats[at]?.you || seats[at]?.bot ? [] : name))

export function titleOf(table: OwnTable): string {
  const others = othersAt(table).map(({ name }) => name)
  if (table.name) return table.name
  if (others.length > 0) return historyWords.home.against(others)
  if (table.seats.length === 1) return historyWords.home.table(table.code)
  return locale.format.list(shownNames(table.seats).map(({ name }) => name))
}

/** The one to move, or else the first of the others. */
export function faceOf(table: OwnTable) {
  const names = shownNames(table.seats)
  return (table.yourTurn ? undefined : names[table.toMove ?? -1]) ?? othersAt(table)[0] ?? names[0]
}

/** What has happened last, or what the table waits for. */
export function noteOf(table: OwnTable, now: number): string {
  const { phase, seats, toMove, lastTurn, deadline, endsAt } = table
  const nameAt = (seat: number) => shownNames(seats)[seat]?.name ?? ''
  if (table.yourStart) return historyWords.home.joined(guestsAt(table))
  if (phase !== 'playing' || toMove === null) return `${t.room[phase]} · ${table.code}`
  const waitedMs = now - Date.parse(table.since)
  if (endsAt && (table.resting || waitedMs >= IDLE_MS))
    return historyWords.home.resting(dayOf(endsAt, 'short'))
  if (!table.yourTurn) {
    const turn = historyWords.home.turnOf(nameAt(toMove))
    return waitedMs < LONG_WAIT_MS ? turn : `${turn}, ${historyWords.home.waited(spanOf(waitedMs))}`
  }
  const last =
    lastTurn &&
    (lastTurn.points === null
      ? historyWords.home.bust(nameAt(lastTurn.seat))
      : historyWords.home.banked(nameAt(lastTurn.seat), lastTurn.points))
  const leftMs = deadline ? Date.parse(deadline) - now : 0
  const parts = [last, leftMs > 0 && historyWords.home.left(spanOf(leftMs))].filter(Boolean)
  return parts.join(' · ') || t.room.playing
}

/** One's own score against the best of the others. */
export function scoreOf({ phase, seats }: OwnTable): string {
  if (phase !== 'playing') return ''
  const best = (you: boolean) => {
    const scores = seats.flatMap((seat) => (seat.you === you ? (seat.score ?? []) : []))
    return scores.length > 0 ? [locale.format.num(Math.max(...scores))] : []
  }
  return [...best(true), ...best(false)].join(' – ')
}
