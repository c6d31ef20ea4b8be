import type { BotLevel, Game } from '@tenk/rules'
import { chooseMove, needsSolution, solveCost, type Solution } from '@tenk/strategy'
import type { Lineup } from './kept-game.ts'

/** A longer solve would drain a phone for a gain of a fraction of a percent. In seconds of a server's core. */
const LONGEST_SOLVE = 20

/**
 * Chooses the bots' moves in one game. As at a table, nobody waits for a solution: the Owl plays by
 * the estimate until a worker has one, and goes on so if the worker fails.
 */
export class Bots {
  private solution: Solution | null = null
  private worker: Worker | undefined

  constructor(private readonly lineup: Lineup) {
    const { players, rules } = lineup
    const hasOwl = players.some(({ bot }) => bot === 'perfect')
    if (!hasOwl || !needsSolution(players.length) || solveCost(rules) > LONGEST_SOLVE) return
    this.worker = new Worker(new URL('./solve.worker.ts', import.meta.url))
    this.worker.onerror = (event) => event.preventDefault()
    this.worker.onmessage = ({ data }: MessageEvent<Solution | null>) => {
      this.solution = data
      this.stop()
    }
    this.worker.postMessage(rules)
  }

  readonly choose = (level: BotLevel, game: Game) =>
    chooseMove(level, this.lineup.rules, game, this.solution, Math.random)

  stop(): void {
    this.worker?.terminate()
  }
}
