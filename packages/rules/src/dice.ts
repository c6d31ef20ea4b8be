import type { ThrowPlace } from './game.ts'
import type { Thrower } from './play.ts'

/** HMAC-SHA-256 of a text under the game's secret. */
export type Signer = (message: string) => Uint8Array

/** 252 is the largest multiple of 6 that fits a byte; the bytes above would favour low faces. */
const FAIR_BYTES = 252

function facesFor(sign: Signer, label: string, count: number): number[] {
  const faces: number[] = []
  for (let block = 0; faces.length < count; block++) {
    for (const byte of sign(`${label}:${block}`)) {
      if (byte < FAIR_BYTES && faces.push((byte % 6) + 1) === count) break
    }
  }
  return faces
}

/** The dice formula of docs/fairness-and-strategy.md. */
export function fairThrower(sign: Signer, entropy: readonly string[]): Thrower {
  return (n, count) => facesFor(sign, `${entropy.join(',')}:${n}`, count)
}

/** The dice formula of docs/fairness-and-strategy.md, for the one throw that is due at `place`. */
export function dailyThrower(sign: Signer, date: string, place: ThrowPlace): Thrower {
  return (_, count) => facesFor(sign, `${date}:${place.turn}:${place.throw}`, count)
}
