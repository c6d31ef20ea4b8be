import { createHmac, randomBytes } from 'node:crypto'
import { dailyThrower, fairThrower, type Game, type Signer, type Thrower } from '@tenk/rules'

/** Where throws come from. Tests pass their own. */
export interface Dice {
  /** 32 bytes, in hex. */
  drawSecret(): string
  thrower(secret: string, entropy: readonly string[]): Thrower
}

function signerOf(secret: string): Signer {
  const key = Buffer.from(secret, 'hex')
  return (message) => createHmac('sha256', key).update(message).digest()
}

export const fairDice: Dice = {
  drawSecret: () => randomBytes(32).toString('hex'),
  thrower: (secret, entropy) => fairThrower(signerOf(secret), entropy),
}

/** The dice for a game's next move. Only a daily game has a `date`. */
export function throwerFor(
  dice: Dice,
  { secret, entropy, date }: { secret: string; entropy: readonly string[]; date?: string },
  { place }: Game,
): Thrower {
  return date && place ? dailyThrower(signerOf(secret), date, place) : dice.thrower(secret, entropy)
}
