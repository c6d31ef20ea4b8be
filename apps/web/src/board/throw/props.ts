import type { Tempo } from '../../ui/motion.ts'

/** How a board's dice move. Whoever runs the game keeps the clock. */
export interface ThrowProps {
  /** A new value starts the throw afresh, and varies how the dice lie. */
  throwId?: number
  /** `shaking` while a roll is on its way, and `tumbling` until the new dice have landed. */
  motion?: 'shaking' | 'tumbling'
  /** Says how long `tumbling` lasts. It is `full` if left out. */
  tempo?: Tempo
  /** Called before a tap or a key acts, so that neither waits for an animation. */
  onskip?: () => void
  /** Lets a swipe across the felt, or a shake of the phone, roll. */
  onroll?: () => void
}
