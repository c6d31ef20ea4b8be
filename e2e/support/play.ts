import { expect } from '@playwright/test'
import { seatToMove, type Connection } from '@tenk/client'
import type { GameView } from '@tenk/protocol'
import { choicesOf, judgeBank, judgeHold, type RuleSet } from '@tenk/rules'
import type { Device } from './device.ts'

export interface PlainMove {
  type: 'roll' | 'bank'
  /** Positions; empty for a turn's first throw. */
  hold: number[]
  mayBank: boolean
}

/** Holds all that scores, and banks once that counts, unless most of the dice are left. */
export function plainMove(rules: RuleSet, game: GameView): PlainMove {
  const hold = choicesOf(rules, game)[0]?.hold ?? []
  const held = judgeHold(rules, game, hold)
  const points = held && judgeBank(rules, game.scores[game.turn] ?? 0, held)
  const mayBank = typeof points === 'number' && points > 0
  const worthIt = mayBank && (points >= 300 || (held?.diceLeft ?? 0) < 3)
  return { type: worthIt ? 'bank' : 'roll', hold, mayBank }
}

/** How a person makes a move on a device. */
export type Manner = (device: Device, move: PlainMove, step: number) => Promise<void>

export const byPointer: Manner = async (device, { type, hold }) => {
  for (const at of hold) {
    const die = device.die(at + 1)
    // The only keep is already made, and one tap takes a whole set.
    if ((await die.getAttribute('aria-pressed')) === 'false') await device.press(die)
  }
  await device.press(device[type])
}

/** Makes the first `count` moves by pointer, and the rest, far faster, through a second tab's socket. */
export function byPointerAtFirst(count: number, tab: Connection): Manner {
  return async (device, move, step) => {
    if (count-- > 0) return byPointer(device, move, step)
    expect(await tab.send({ type: move.type, hold: move.hold, step })).toEqual({ ok: true })
  }
}

/** Waits until the device shows the dice that the server has. */
export async function expectDice(device: Device, { dice, waiting }: GameView): Promise<void> {
  const wanted = dice.map((face, at) => {
    const remark = waiting.includes(at) ? ', (kept|waiting)' : '(, does not score)?'
    return `Die ${at + 1}: ${face}${remark}`
  })
  const pattern = new RegExp(dice.length > 0 ? `^${wanted.join(';')}$` : 'not thrown yet$')
  // Dice that are kept while Roll is off are still those of the move before.
  const shown = () =>
    device.dice.evaluateAll((all) => {
      const mayRoll = document.querySelector('[data-control=roll][aria-disabled=false]')
      return all
        .map((die) => (die.ariaPressed === 'true' && !mayRoll ? '' : die.ariaLabel))
        .join(';')
    })
  await expect.poll(shown, { intervals: [20] }).toMatch(pattern)
}

/** Plays the people's turns, by their names, until the game that `watcher` sees is over. */
export async function playOut(
  watcher: Connection,
  people: Record<string, Device>,
  manner = byPointer,
): Promise<GameView> {
  for (let played = -1; ;) {
    const state = await watcher.until(
      (now) => now.game && now.game.step > played && (now.game.over || !seatToMove(now)?.bot),
    )
    const { game, room } = state
    if (!game || !room) throw new Error('There is no game.')
    if (game.over) return game
    const device = people[seatToMove(state)?.name ?? '']
    if (!device) throw new Error('It is the turn of someone who has no device.')
    await expectDice(device, game)
    await manner(device, plainMove(room.rules, game), game.step)
    played = game.step
  }
}
