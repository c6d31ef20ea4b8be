import type { Answer, Intent, RoomView } from '@tenk/protocol'
import { randomHex } from './random.ts'
import type { DiceRecorder } from './dice-seen.ts'

/**
 * Adds this device's entropy to each game, as soon as it has a seat and sees the commitment. Of
 * linked devices, the server accepts the first, and only that one expects to find its entropy.
 */
export class Stirrer {
  /** Resolves once the latest stir is answered. */
  settled: Promise<void> = Promise.resolve()
  private tried: string | null = null

  constructor(
    private readonly recorder: DiceRecorder,
    private readonly send: (intent: Intent) => Promise<Answer>,
  ) {}

  consider(room: RoomView, device: string): void {
    const commitment = room.nextCommitment
    if (this.tried === commitment || room.daily) return
    const seats = room.seats.filter((seat) => seat.device === device && !seat.left)
    if (seats.length === 0) return
    this.tried = commitment
    if (this.recorder.about(commitment)?.stir) return

    const entropy = randomHex(16)
    this.settled = this.send({ type: 'stir', commitment, entropy }).then((answer) => {
      if (answer.ok)
        this.recorder.stirred(
          commitment,
          entropy,
          seats.map((seat) => seat.id),
          device,
        )
      else if (answer.code === 'not_seated') this.tried = null
    })
  }
}
