import { groupBy } from '../../lib/group-by.ts'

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

/** People who sit together. People are numbers from 0. */
type Party = readonly number[]

/** Gives the largest party to the emptiest table, and splits one that it has no room for. */
function layOut(parties: Party[], count: number, mostAtOne: number): Party[][] {
  const tables = Array.from({ length: count }, () => ({ parties: [] as Party[], people: 0 }))
  const waiting = [...parties]
  for (let left = parties.flat().length; left > 0;) {
    const party = waiting.sort((one, other) => other.length - one.length).shift() ?? []
    const table = tables.reduce((least, each) => (each.people < least.people ? each : least))
    const others = tables.filter((each) => each !== table)
    const neededElsewhere = others.reduce((sum, { people }) => sum + Math.max(0, 2 - people), 0)
    const taken = Math.min(party.length, mostAtOne - table.people, left - neededElsewhere)
    table.parties.push(party.slice(0, taken))
    table.people += taken
    left -= taken
    if (taken < party.length) waiting.push(party.slice(taken))
  }
  return tables.map((table) => table.parties)
}

/** Splits as few parties as it can, even if that takes more tables or uneven ones. */
function bestLayout(parties: Party[], tableSize: number): Party[][] {
  const people = parties.flat().length
  const sizes = tableSizes(people, tableSize)
  const mostAtOne = Math.max(tableSize, ...sizes)
  let best = layOut(parties, sizes.length, mostAtOne)
  for (let count = sizes.length + 1; count <= people / 2; count++) {
    if (best.flat().length === parties.length) break
    const layout = layOut(parties, count, mostAtOne)
    if (layout.flat().length < best.flat().length) best = layout
  }
  return best
}

/** How often each two people of different parties share a table. */
class Meetings {
  /** A second meeting adds 1, a third 2 more, and so on, so that repeats are spread out. */
  repeats = 0
  private readonly counts: Int32Array
  private readonly people: number

  /** `partyOf` has each person's party. */
  constructor(private readonly partyOf: Party[]) {
    this.people = partyOf.length
    this.counts = new Int32Array(this.people ** 2)
  }

  add(table: readonly number[]): void {
    table.forEach((person, at) => this.change(person, table.slice(0, at), 1))
  }

  /** Counts one meeting more or fewer between `person` and each of the others at `table`. */
  change(person: number, table: readonly number[], by: 1 | -1): void {
    for (const other of table) {
      if (this.partyOf[other] === this.partyOf[person]) continue
      const before = this.between(person, other)
      this.repeats += by > 0 ? before : 1 - before
      this.counts[person * this.people + other] = before + by
      this.counts[other * this.people + person] = before + by
    }
  }

  /** What `repeats` would gain if `coming` took the places of `going`, who are as many, at `table`. */
  costOfReplacing(table: readonly number[], going: Party, coming: Party): number {
    let cost = 0
    for (let at = 0; at < going.length; at++) {
      const goes = going[at] ?? 0
      const comes = coming[at] ?? 0
      for (const other of table) {
        if (this.partyOf[other] !== going)
          cost += this.between(comes, other) - this.between(goes, other) + 1
      }
    }
    return cost
  }

  replace(table: number[], going: Party, coming: Party): void {
    for (const person of going) this.change(person, table, -1)
    for (const [at, person] of going.entries()) table[table.indexOf(person)] = coming[at] ?? person
    for (const person of coming) this.change(person, table, 1)
  }

  private between(one: number, other: number): number {
    return this.counts[one * this.people + other] ?? 0
  }
}

/** Each party takes the place of one of its size. */
function shuffledTables(layout: Party[][], random: () => number): number[][] {
  const waiting = groupBy(layout.flat(), ({ length }) => length)
  const draw = ({ length }: Party) => {
    const alike = waiting.get(length) ?? []
    return alike.splice(Math.floor(random() * alike.length), 1).flat()
  }
  return layout.map((table) => table.flatMap(draw))
}

interface Search {
  layout: Party[][]
  earlier: number[][]
  random: () => number
}

/** Seats `rounds` rounds at once by simulated annealing. Gives the first, and the repeats that all add. */
function search({ layout, earlier, random }: Search, rounds: number) {
  const parties = layout.flat()
  const partyOf = parties.flat().map((_, person) => parties.find((it) => it.includes(person)) ?? [])
  const meetings = new Meetings(partyOf)
  for (const table of earlier) meetings.add(table)
  const before = meetings.repeats
  const plan = Array.from({ length: rounds }, () => shuffledTables(layout, random))
  for (const table of plan.flat()) meetings.add(table)

  const pick = <T>(list: T[]) => list[Math.floor(random() * list.length)] as T
  const found = () => ({
    tables: (plan[0] ?? []).map((table) => [...table]),
    repeats: meetings.repeats - before,
  })
  let best = found()
  for (let swap = 0; swap < SWAPS && best.repeats > 0 && layout.length > 1; swap++) {
    const round = pick(plan)
    const [here, there] = [pick(round), pick(round)]
    if (here === there) continue
    const one = partyOf[pick(here)] ?? []
    const other = partyOf[pick(there)] ?? []
    if (one.length !== other.length) continue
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
  /** By member, the phone that they play on. Those who share one sit together. */
  phones?: readonly string[]
  tableSize: number
  /** The tables of the rounds so far. */
  earlier: readonly Table[]
  /** This round and those after it. */
  roundsLeft: number
}

/** The tables of one round, at which as few as possible meet again. */
export function seatRound(round: Round, random: () => number): string[][] {
  const { members, phones = members, tableSize, roundsLeft } = round
  const parties = [...groupBy([...members.keys()], (person) => phones[person]).values()]
  const earlier = round.earlier.map((table) =>
    table.map((member) => members.indexOf(member)).filter((person) => person >= 0),
  )
  const wanted = { layout: bestLayout(parties, tableSize), earlier, random }
  let best = search(wanted, 1)
  // A round without repeats can force some on a later one, so a plan for the rest is looked for too.
  // The first round is as good as any other.
  if (best.repeats === 0 && earlier.length > 0 && roundsLeft > 1) {
    const ahead = search(wanted, roundsLeft)
    if (ahead.repeats === 0) best = ahead
  }
  return best.tables.map((table) => table.flatMap((person) => members[person] ?? []))
}
