import { hmac } from '@noble/hashes/hmac.js'
import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js'
import { fairThrower } from './dice.ts'
import { FACT_NAMES, statesFacts, type Outcome } from './facts.ts'
import type { Thrower } from './play.ts'
import { replay, type GameRecord } from './record.ts'

/** `move` is an index into the record's moves. */
export type Fault =
  | { kind: 'secret_missing' | 'commitment' | 'result' }
  | { kind: 'throw' | 'scoring' | 'illegal'; move: number }

export function commitmentOf(secret: string): string {
  return bytesToHex(sha256(hexToBytes(secret)))
}

/** The dice of a game whose secret, in hex, is known. */
export function throwerOf(secret: string, entropy: readonly string[]): Thrower {
  const key = hexToBytes(secret)
  return fairThrower((message) => hmac(sha256, key, utf8ToBytes(message)), entropy)
}

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b)
const essentials = (it: Outcome) => [
  it.player,
  it.thrown,
  it.dice,
  it.points,
  it.penalty,
  it.takeOver,
]
const facts = (it: Outcome) => FACT_NAMES.map((name) => it[name])

/** An older move states no facts. Any other must state exactly the true ones. */
function repeats(move: Outcome, outcome: Outcome): boolean {
  if (!same(essentials(move), essentials(outcome))) return false
  return !statesFacts(move) || same(facts(move), facts(outcome))
}

function diceFaults({ fairness, moves }: GameRecord): Fault[] {
  const { secret, commitment, entropy } = fairness
  if (secret === null) return [{ kind: 'secret_missing' }]
  if (!/^[0-9a-f]{64}$/.test(secret) || commitmentOf(secret) !== commitment) {
    return [{ kind: 'commitment' }]
  }
  const thrower = throwerOf(secret, entropy)
  let n = 0
  return moves.flatMap(({ type, thrown }, move) =>
    type === 'roll' && !same(thrower(n++, thrown.length), thrown) ? [{ kind: 'throw', move }] : [],
  )
}

function scoringFaults(record: GameRecord): Fault[] {
  const { start, moves, refusal } = replay(record)
  const wrong = moves.findIndex(({ move, outcome }) => !repeats(move, outcome))
  if (wrong >= 0) return [{ kind: 'scoring', move: wrong }]
  if (refusal) return [{ kind: 'illegal', move: moves.length }]
  const { scores, over, winner } = moves.at(-1)?.after ?? start
  const agrees = same([scores, over, winner], [record.scores, record.over, record.winner])
  return agrees ? [] : [{ kind: 'result' }]
}

/** Checks a record's dice against its commitment, and its scoring against the rules. */
export function verifyRecord(record: GameRecord): Fault[] {
  return [...diceFaults(record), ...scoringFaults(record)]
}
