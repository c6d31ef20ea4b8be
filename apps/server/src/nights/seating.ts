/** The members at one table. */
type Table = readonly string[]

/** How many swaps a search tries. For 60 people that is a few hundredths of a second. */
const SWAPS = 300_000
/** A swap that adds one repeat is taken with the chance e^(-1/temperature). */
const TEMPERATURE = { first: 0.5, last: 0.12 }

/** As few tables as fit, and as even as can be. One is over `tableSize` rather than leave someone alone. */
export function tableSizes(people: number, tableSize: number): number[] {
  const tables = Math.min(Math.ceil(people / tableSize), Math.floor(people / 2))
  return Array.from({ length: tables }, (_, at) => Math.floor((people + tables - 1 - at) / tables))
}

/** How often each two people share a table. People are numbers from 0. */
class Meetings {
  /** A second meeting adds 1, a third 2 more, and so on, so that repeats are spread out. */
  repeats = 0
  private readonly counts: Int32Array

  constructor(private readonly people: number) {
    this.counts = new Int32Array(people * people)
  }

  add(table: readonly number[]): void {
    table.forEach((person, at) => this.change(person, table.slice(0, at), 1))
  }

  /** Counts one meeting more or fewer between `person` and each of the others at `table`. */
  change(person: number, table: readonly number[], by: 1 | -1): void {
    for (const other of table) {
      if (other === person) continue
      const before = this.between(person, other)
      this.repeats += by > 0 ? before : 1 - before
      this.counts[person * this.people + other] = before + by
      this.counts[other * this.people + person] = before + by
    }
  }

  /** What `repeats` would gain if `coming` took the place of `going` at `table`. */
  costOfReplacing(table: readonly number[], going: number, coming: number): number {
    let cost = 0
    for (const other of table) {
      if (other !== going) cost += this.between(coming, other) - this.between(going, other) + 1
    }
    return cost
  }

  replace(table: number[], going: number, coming: number): void {
    this.change(going, table, -1)
    table[table.indexOf(going)] = coming
    this.change(coming, table, 1)
  }

  private between(one: number, other: number): number {
    return this.counts[one * this.people + other] ?? 0
  }
}

function shuffledTables(sizes: number[], people: number, random: () => number): number[][] {
  const waiting = Array.from({ length: people }, (_, person) => person)
  const draw = () => waiting.splice(Math.floor(random() * waiting.length), 1)
  return sizes.map((size) => Array.from({ length: size }, draw).flat())
}

interface Search {
  people: number
  sizes: number[]
  earlier: number[][]
  random: () => number
}

/** Seats `rounds` rounds at once by simulated annealing. Gives the first, and the repeats that all add. */
function search({ people, sizes, earlier, random }: Search, rounds: number) {
  const meetings = new Meetings(people)
  for (const table of earlier) meetings.add(table)
  const before = meetings.repeats
  const plan = Array.from({ length: rounds }, () => shuffledTables(sizes, people, random))
  for (const table of plan.flat()) meetings.add(table)

  const pick = <T>(list: T[]) => list[Math.floor(random() * list.length)] as T
  const found = () => ({
    tables: (plan[0] ?? []).map((table) => [...table]),
    repeats: meetings.repeats - before,
  })
  let best = found()
  for (let swap = 0; swap < SWAPS && best.repeats > 0 && sizes.length > 1; swap++) {
    const round = pick(plan)
    const [here, there] = [pick(round), pick(round)]
    if (here === there) continue
    const [one, other] = [pick(here), pick(there)]
    const cost =
      meetings.costOfReplacing(here, one, other) + meetings.costOfReplacing(there, other, one)
    const temperature = TEMPERATURE.first + ((TEMPERATURE.last - TEMPERATURE.first) * swap) / SWAPS
    if (cost > 0 && random() >= Math.exp(-cost / temperature)) continue
    meetings.replace(here, one, other)
    meetings.replace(there, other, one)
    if (meetings.repeats - before < best.repeats) best = found()
  }
  return best
}

interface Round {
  /** Two or more. */
  members: readonly string[]
  tableSize: number
  /** The tables of the rounds so far. */
  earlier: readonly Table[]
  /** This round and those after it. */
  roundsLeft: number
}

/** The tables of one round, at which as few as possible meet again. */
export function seatRound(round: Round, random: () => number): string[][] {
  const { members, tableSize, roundsLeft } = round
  const people = members.length
  const earlier = round.earlier.map((table) =>
    table.map((member) => members.indexOf(member)).filter((person) => person >= 0),
  )
  const wanted = { people, sizes: tableSizes(people, tableSize), earlier, random }
  let best = search(wanted, 1)
  // A round without repeats can force some on a later one, so a plan for the rest is looked for too.
  // The first round is as good as any other.
  if (best.repeats === 0 && earlier.length > 0 && roundsLeft > 1) {
    const ahead = search(wanted, roundsLeft)
    if (ahead.repeats === 0) best = ahead
  }
  return best.tables.map((table) => table.flatMap((person) => members[person] ?? []))
}
