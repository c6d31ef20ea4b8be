import { PRESETS } from '@tenk/rules'
import { describe, expect, it } from 'vitest'
import { decodeSolution, encodeSolution, solutionKey, solve } from '../src/index.ts'

describe('a stored solution', () => {
  const rules = { ...PRESETS.tenk, target: 1000 }
  const solution = solve(rules)
  const bytes = encodeSolution(solution)

  it('comes back the same, from any place in a buffer', () => {
    const shifted = Uint8Array.from([0, ...bytes]).subarray(1)
    expect(decodeSolution(rules, shifted)).toEqual(solution)
  })

  it('is refused when cut short, damaged, or of another target', () => {
    expect(decodeSolution(rules, bytes.subarray(8))).toBeNull()
    expect(decodeSolution(rules, bytes.slice().fill(255, 0, 8))).toBeNull()
    expect(decodeSolution(rules, new Uint8Array(bytes.length))).toBeNull()
    expect(decodeSolution(PRESETS.tenk, bytes)).toBeNull()
  })

  it('is shared only by rule sets that play alike', () => {
    const alike = { ...rules, threePairs: 750, stopBelowOpening: true }
    expect(solutionKey(alike)).toBe(solutionKey(rules))
    expect(solve(alike)).toEqual(solution)
    expect(solutionKey({ ...alike, dice: 6 })).not.toBe(solutionKey({ ...rules, dice: 6 }))
    expect(solutionKey({ ...rules, minimumBank: 50 })).not.toBe(solutionKey(rules))
  })
})
