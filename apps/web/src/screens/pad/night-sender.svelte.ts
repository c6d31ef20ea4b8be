import type { Result } from '@tenk/client'
import { isWorthResending, markOfResult, type NightTable, type PadNight } from '@tenk/protocol'
import { SvelteMap } from 'svelte/reactivity'
import { api } from '../../device/api.ts'
import { games } from './kept-games.svelte.ts'
import { outcomeOf, resultFor, type Seated } from './night-result.ts'
import { scoreOfGame, type PadGame } from './pad-game.ts'

/** After this long, a game tells its night nothing until someone opens it. */
const FRESH_MS = 7 * 24 * 3600_000
const MARKS_KEPT = 20

interface Seen {
  table: NightTable
  seated: Seated[]
}

/** Null for a table that has been broken up, or is not of the club's latest night. */
async function lookAt({ club: code, table, round }: PadNight): Promise<Result<Seen | null>> {
  const page = await api('GET /api/clubs/:code/night', { code })
  if (!page.ok) return page
  const { night } = page.value
  let tables = night?.tables ?? []
  if (night && night.round > round) {
    const earlier = await api('GET /api/clubs/:code/night/rounds/:round', {
      code,
      round: `${round}`,
    })
    if (!earlier.ok) return earlier
    tables = earlier.value.tables
  }
  const found = tables.find((it) => it.code === table)
  const nameOf = (id: string) => night?.standings.find(({ member }) => member === id)?.name ?? ''
  const seated = found?.members.map((member) => ({ member, name: nameOf(member) })) ?? []
  return { ok: true, value: found ? { table: found, seated } : null }
}

/** Whether the table's result is one that this pad did not give it. */
export function hasOtherResult({ marks }: PadNight, table: NightTable): boolean {
  const mark = markOfResult(table)
  return mark !== null && !marks.includes(mark)
}

const changeNight = (id: string, change: (night: PadNight) => Partial<PadNight>) =>
  games.update(id, (game) =>
    game.night ? { ...game, night: { ...game.night, ...change(game.night) } } : game,
  )

const addMark = (mark: string) => (night: PadNight) => ({
  sent: undefined,
  marks: [...new Set([mark, ...night.marks])].slice(0, MARKS_KEPT),
})

/** Tells each night how the games at its tables stand, and how they ended. */
class NightSender {
  /** By game, its table as it was last seen. */
  readonly seen = new SvelteMap<string, Seen | null>()
  /** By game, the outcome that its night will not take. */
  readonly refused = new SvelteMap<string, string>()
  /** By game, the latest outcome that this page has dealt with. */
  private readonly told: Record<string, string | undefined> = {}

  get isDue(): boolean {
    return games.all.some((game) => this.owes(game))
  }

  /** False if it is worth trying again. The game on show has its table looked at in any case. */
  async run(shown: string | undefined): Promise<boolean> {
    for (const game of games.all) {
      if (!game.night || (game.id !== shown && !this.owes(game))) continue
      const look = await lookAt(game.night)
      if (!look.ok && isWorthResending(look.code)) return false
      this.seen.set(game.id, look.ok ? look.value : null)
      const now = games.find(game.id)
      if (now?.night && this.owes(now, shown) && !(await this.tell(now, now.night))) return false
    }
    return true
  }

  /** Someone has said that this pad's result is to replace the one that the table has. */
  insist(id: string): void {
    const table = this.seen.get(id)?.table
    const mark = table && markOfResult(table)
    if (!mark) return
    this.told[id] = undefined
    changeNight(id, addMark(mark))
  }

  private owes(kept: PadGame, shown?: string): boolean {
    const { id, night, entries, playedAt } = kept
    if (!night || (id !== shown && playedAt < Date.now() - FRESH_MS)) return false
    const isUntouched = entries.length === 0 && night.marks.length === 0 && !this.told[id]
    if (games.twinOf(kept) || isUntouched) return false
    const outcome = outcomeOf(scoreOfGame(kept).game)
    return outcome !== night.sent && outcome !== this.told[id]
  }

  /** Takes back the result of a win that has been undone. Someone else's stays. */
  private async withdraw(id: string, { club: code, table, marks }: PadNight) {
    // Noted first, so that the same win is sent again even if this answer is lost.
    changeNight(id, () => ({ sent: undefined }))
    this.told[id] = undefined
    const answer = await api('DELETE /api/clubs/:code/night/tables/:table/result', {
      code,
      table,
      body: { marks },
    })
    if (answer.ok) {
      this.seen.delete(id)
      changeNight(id, () => ({ marks: [] }))
    }
    return answer
  }

  private async tell(kept: PadGame, night: PadNight): Promise<boolean> {
    const { id, names } = kept
    const { game } = scoreOfGame(kept)
    const outcome = outcomeOf(game)
    const seen = this.seen.get(id)
    const seated =
      seen?.seated ?? night.members.flatMap((member) => (member ? { member, name: '' } : []))
    const { scores, winner, mark } = resultFor(night, names, game, seated)
    const table = { code: night.club, table: night.table }
    const isOvertaken =
      seen && hasOtherResult(night, seen.table) && markOfResult(seen.table) !== mark

    let answer: Result<unknown> | undefined
    if (game.winner === null) {
      if (night.marks.length > 0) answer = await this.withdraw(id, night)
      if (answer?.ok !== false) {
        answer = await api('PUT /api/clubs/:code/night/tables/:table/scores', {
          ...table,
          body: { scores },
        })
      }
    } else if (!isOvertaken) {
      // Noted first, since the night may get the result even if its answer is lost.
      changeNight(id, addMark(mark))
      this.told[id] = undefined
      answer = await api('PUT /api/clubs/:code/night/tables/:table/result', {
        ...table,
        body: { scores, winner, replaces: night.marks },
      })
      // The table has changed since it was looked at.
      if (!answer.ok && answer.code === 'stale' && seen) return false
      if (answer.ok) {
        this.seen.delete(id)
        changeNight(id, () => ({ marks: [mark], sent: outcome }))
      }
    }
    if (answer && !answer.ok && isWorthResending(answer.code)) return false
    if (answer?.ok === false) this.refused.set(id, outcome)
    else this.refused.delete(id)
    this.told[id] = outcome
    return true
  }
}

export const nightSender = new NightSender()
