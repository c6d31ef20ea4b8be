import { PRESET_TURNS, PRESETS } from '@tenk/rules'
import { chooseMove, seededRandom, simulate } from '@tenk/strategy'
import { expect, test } from 'vitest'
import { minutesOf } from '../src/rules/minutes.ts'

const GAMES = 60
const SECONDS_PER_MOVE = 4

test.each(['tavern', 'classic', 'farkle'] as const)(
  'the card of %s gives the length of simulated games of two',
  (preset) => {
    const [rules, random] = [PRESETS[preset], seededRandom(1)]
    let moves = 0
    for (let game = 0; game < GAMES; game++) {
      simulate({
        ...{ rules, players: 2, random },
        act: (now) => chooseMove('easy', rules, now, null, random),
        watch: () => moves++,
      })
    }
    const minutes = ((moves / GAMES) * SECONDS_PER_MOVE) / 60
    expect(Math.abs(minutesOf(PRESET_TURNS[preset], 2) / minutes - 1)).toBeLessThan(0.15)
  },
)
