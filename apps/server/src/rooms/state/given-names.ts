import { madeUpName } from '@tenk/rules'
import type { Match, StoredSeat } from './schema.ts'
import { erasedName, isSeatOf, type Whose } from './seats.ts'

/** The names that some people gave to seats. A seat keeps its name when it moves to someone else. */
export class GivenNames {
  private readonly isTheirs = new Map<string, boolean>()

  constructor(private readonly whose: Whose) {}

  /** Takes a room's seats in the order of its log. A name is of whoever first has it on a seat. */
  note(seats: StoredSeat[]): void {
    for (const seat of seats) {
      const { id, name } = seat
      if (madeUpName(name) || this.isTheirs.has(`${id} ${name}`)) continue
      this.isTheirs.set(`${id} ${name}`, isSeatOf(this.whose, seat))
    }
  }

  has({ seat, name }: { seat: number | null; name: string | null }): boolean {
    return this.isTheirs.get(`${seat} ${name}`) === true
  }

  /** The ids of the seats that play under such a name. */
  seatsIn(match: Match | null | undefined): number[] {
    return match?.players.filter((player) => this.has(player)).map(({ seat }) => seat) ?? []
  }

  /** Takes such names off the seats that others hold now. */
  offOthers(seats: StoredSeat[]): StoredSeat[] {
    return seats.map((seat, index) => {
      const isOwn = isSeatOf(this.whose, seat)
      const isGiven = this.has({ seat: seat.id, name: seat.name })
      return isGiven && !isOwn ? { ...seat, name: erasedName(index) } : seat
    })
  }
}
