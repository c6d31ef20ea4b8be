// One pass over a table: a sweep for each position, from the highest scores down.
import type { RuleSet } from '@tenk/rules'
import { endingsOf } from './endings.ts'
import type { FixedPlay } from './fixed-play.ts'
import type { Positions } from './positions.ts'
import { sweep } from './sweep.ts'

const RESOLUTION = 1e-13

interface PassOptions {
  /** Where scores can fall: notes the play that the pass finds. The table must hold values already. */
  fixedPlay?: FixedPlay
  /** The win chance that a sweep may risk by not following a turn to its end. */
  risked?: number
  onProgress: (share: number) => void
}

/** How many times a pass reports its progress. */
const REPORTS = 100

export function passOver(rules: RuleSet, positions: Positions, options: PassOptions): void {
  const { values, sign, range } = positions
  const { fixedPlay, risked = 0, onProgress } = options
  const within = (value: number) => Math.min(Math.max(value, range[0]), range[1])

  /** Sweeps a position. Returns its value, and how that changes with the value after a plain bust. */
  function evaluate(position: number): { value: number; slope: number } {
    const swept = sweep(rules, positions.payoffs(position, risked))
    const endings = endingsOf(swept, positions.rare)
    const next = positions.successors(position)
    fixedPlay?.note(position, next, endings)
    const chance = next.blank === next.bust ? endings.bust : endings.bust - endings.blank
    return { value: -sign * swept.value, slope: sign * chance }
  }

  /**
   * Busts lead from each of these positions to the next, and from the last to the first, so they
   * settle together. A value is piecewise linear in the next one, so a step of Newton's method is
   * exact unless it crosses a change of play.
   */
  function settle([first = 0, ...rest]: number[]): void {
    let [floor, ceiling] = range
    let trial = within(fixedPlay ? (values[first] ?? 0) : positions.guess(first))
    for (;;) {
      values[first] = trial
      let slope = 1
      const others = rest.toReversed().map((position) => {
        const found = evaluate(position)
        values[position] = found.value
        return { position, value: found.value, slope: (slope *= found.slope) }
      })
      const own = evaluate(first)
      const step = (own.value - trial) / (1 - own.slope * slope)
      const short = Math.abs(step) < positions.shortStep(trial)
      if (short || !(ceiling - floor > RESOLUTION * Math.max(trial, 1))) {
        if (!short) return
        values[first] = trial + step
        for (const each of others) values[each.position] = each.value + each.slope * step
        return
      }
      if (own.value > trial) floor = trial
      else ceiling = trial
      // Newton's method can circle when two players pull opposite ways; halving cannot.
      const next = trial + step
      trial = next > floor && next < ceiling ? next : (floor + ceiling) / 2
    }
  }

  /** Follows busts from `start` through the open positions, and solves those from the far end. */
  function solveFrom(start: number, open: Set<number>): void {
    const path: number[] = []
    let next = start
    for (; open.delete(next); next = positions.successors(next).bust) path.push(next)
    const cycle = path.includes(next) ? path.splice(path.indexOf(next)) : []
    if (cycle.length > 0) settle(cycle)
    for (const position of cycle.toReversed()) fixedPlay?.anchor(position)
    for (const position of path.toReversed()) {
      values[position] = evaluate(position).value
      fixedPlay?.anchor(position)
    }
  }

  let [done, reported] = [0, 0]
  for (const group of positions.groups()) {
    const open = new Set(group)
    for (const position of open) solveFrom(position, open)
    done += group.length
    if (done - reported >= values.length / REPORTS) onProgress((reported = done) / values.length)
  }
}
