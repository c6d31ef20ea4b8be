import { createHmac, randomBytes } from 'node:crypto'
import { fairThrower, type Thrower } from '@tenk/rules'

/** Where throws come from. Tests pass their own. */
export interface Dice {
  /** 32 bytes, in hex. */
  drawSecret(): string
  thrower(secret: string, entropy: readonly string[]): Thrower
}

export const fairDice: Dice = {
  drawSecret: () => randomBytes(32).toString('hex'),
  thrower(secret, entropy) {
    const key = Buffer.from(secret, 'hex')
    return fairThrower((message) => createHmac('sha256', key).update(message).digest(), entropy)
  },
}
