import type { Look } from '@tenk/protocol'
import { BOT_NAMES, madeUpName, type BotLevel } from '@tenk/rules'
import { t } from '../i18n/index.ts'
import { tellApart } from './tell-apart.ts'

export { isolate, type ShownName } from './tell-apart.ts'

// BOT_LEVELS would bring the code that replays records into the first page.
const LEVELS = Object.keys(BOT_NAMES) as BotLevel[]

/** A seat says whether it is a bot. A bare name, as in a record, is taken at its word. */
type Named = string | { name: string; bot?: BotLevel | null; look?: Look | null }

function inOwnLanguage(named: Named): string {
  const name = typeof named === 'string' ? named : named.name
  const levels = typeof named === 'string' ? LEVELS : [named.bot]
  const madeUp = levels.map((level) => madeUpName(name, level)).find(Boolean)
  if (!madeUp) return name
  return madeUp.kind === 'bot' ? t.seat.levels[madeUp.level] : t.seat.player(madeUp.place)
}

/** How the players of one table or game are shown to this reader. */
export const shownNames = (players: readonly Named[]) =>
  tellApart(
    players.map(inOwnLanguage),
    players.map((named) => (typeof named === 'string' ? null : named.look)),
  )
