/** What came of the turns that a bot finished for a person. */
export interface StandInPlay {
  turns: number
  banked: number
  /** Points lost to busts. */
  lost: number
  /** Points that penalties took off the score. */
  penalties: number
  /** It made a throw that wins at once. */
  won: boolean
}

/** Why a seat is no longer this device's, or why it did not become so. */
export interface SeatReport {
  kind: 'removed' | 'seatGone' | 'seatMoved' | 'refused' | 'requestLapsed'
  seat: number | null
}

/** A turn that one of this device's players did not get to play. */
export interface TurnReport {
  kind: 'missedTurn'
  seat: number
  /** The player's own move, which the server got too late. */
  late?: 'roll' | 'bank'
  played?: StandInPlay
}

/** `name` is kept because the seat may leave the room's list. */
export type Report = (SeatReport | TurnReport) & { name: string }

const REPORTS_KEPT = 10

const isSame = (a: SeatReport | TurnReport, b: SeatReport | TurnReport) =>
  a.kind === b.kind && a.seat === b.seat

/** What has happened to this device's players. Each stays until it is read or no longer true. */
export class Reports {
  all = $state.raw<Report[]>([])

  /** Changes that this device has asked for itself, and need not be told of. */
  private intended: SeatReport[] = []

  /** Replaces an earlier report of its kind about the same seat. */
  add(report: Report): void {
    this.drop((earlier) => isSame(earlier, report))
    this.all = [...this.all, report].slice(-REPORTS_KEPT)
  }

  /** Runs a command that brings `change` about, so that the change is not reported. */
  async intending(change: SeatReport, send: () => Promise<boolean>): Promise<boolean> {
    this.intended.push(change)
    const saved = await send()
    if (!saved) this.intended = this.intended.filter((each) => each !== change)
    return saved
  }

  addUnlessIntended(change: SeatReport, name: string): void {
    const others = this.intended.filter((each) => !isSame(each, change))
    if (others.length === this.intended.length) this.add({ ...change, name })
    this.intended = others
  }

  /** A late move and what a bot did instead are told together, whichever is known first. */
  addToTurn(seat: number, name: string, news: Pick<TurnReport, 'late' | 'played'>): void {
    this.add({ ...this.turnOf(seat), ...news, kind: 'missedTurn', seat, name })
  }

  turnOf(seat: number): TurnReport | undefined {
    return this.all.flatMap((it) => (it.kind === 'missedTurn' && it.seat === seat ? it : []))[0]
  }

  drop(test: (report: Report) => boolean): void {
    if (this.all.some(test)) this.all = this.all.filter((report) => !test(report))
  }
}
