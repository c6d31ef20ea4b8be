import type { Look } from '@tenk/protocol'
import { BOT_NAMES, madeUpName, type BotLevel } from '@tenk/rules'
import { locale, t } from '../i18n/index.ts'
import { tellApart, type ShownName } from './tell-apart.ts'

export { isolate, type ShownName } from './tell-apart.ts'

export const FACES: Readonly<Record<BotLevel, string>> = {
  timid: '🐭',
  reckless: '🐂',
  easy: '🐿️',
  sharp: '🦊',
  steady: '🐢',
  perfect: '🦉',
}

/** The weakest first. BOT_LEVELS would bring the code that replays records into the first page. */
export const LEVELS = Object.keys(BOT_NAMES) as BotLevel[]

/** A seat says whether it is a bot. A bare name, as in a record, is taken at its word. */
type Named = string | { name: string; bot?: BotLevel | null; look?: Look | null }

function read(named: Named): { name: string; bot?: BotLevel | null; look?: Look | null } {
  const seat =
    typeof named === 'string'
      ? { name: named, bot: LEVELS.find((level) => madeUpName(named, level)?.kind === 'bot') }
      : named
  const madeUp = madeUpName(seat.name, seat.bot)
  if (!madeUp) return seat
  const name = madeUp.kind === 'bot' ? t.seat.levels[madeUp.level] : t.seat.player(madeUp.place)
  return { ...seat, name }
}

/** How the players of one table or game are shown to this reader. A bot has its rival's face. */
export function shownNames(players: readonly Named[]): ShownName[] {
  const seats = players.map(read)
  const shown = tellApart(
    seats.map(({ name }) => name),
    seats.map(({ look }) => look),
  )
  return shown.map((who, at) => {
    const bot = seats[at]?.bot
    return bot ? { ...who, initial: FACES[bot], isBot: true } : who
  })
}

/** A reader who has given no name. "You" is only a label: it cannot stand in a sentence, so `name` stays. */
export const asYou = (who: ShownName): ShownName => ({
  ...who,
  typed: t.map.you,
  suffix: '',
  initial: '🙂',
  isYou: true,
})

/** What stands for someone outside a sentence. */
export const labelOf = (who?: ShownName) => (who?.isYou ? who.typed : who?.name) ?? ''

/** A name alone, where nobody wrote the score down. */
export const withScore = (name: string, score: number | null = null) =>
  score === null ? name : `${name}\u00a0${locale.format.num(score)}`
