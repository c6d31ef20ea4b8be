import type { Review } from '@tenk/protocol'

export const GRADES = ['best', 'slip', 'costly'] as const
export type Grade = (typeof GRADES)[number]

/** A turn's choices are costly once they give away this share of a turn. */
const COSTLY_TURNS = 0.1

const SQUARES = { best: '🟩', slip: '🟨', costly: '🟥' }

/** How well each turn was chosen. Busts and points play no part, as they would give the dice away. */
export function gradesOf(turns: number, mistakes: Review['mistakes']): Grade[] {
  return Array.from({ length: turns }, (_, at) => {
    const cost = mistakes.reduce((sum, each) => sum + (each.turn === at + 1 ? each.cost : 0), 0)
    return cost === 0 ? 'best' : cost < COSTLY_TURNS ? 'slip' : 'costly'
  })
}

export const squaresOf = (grades: Grade[]) => grades.map((grade) => SQUARES[grade]).join('')
