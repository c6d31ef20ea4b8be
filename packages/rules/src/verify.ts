import { hmac } from '@noble/hashes/hmac.js'
import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js'
import { dailyThrower, fairThrower, type Signer } from './dice.ts'
import { FACT_NAMES, statesFacts, type Outcome } from './facts.ts'
import type { Game } from './game.ts'
import type { Thrower } from './play.ts'
import { isDaily, replay, type GameRecord } from './record.ts'

/** `move` is an index into the record's moves. */
export type Fault =
  | { kind: 'secret_missing' | 'commitment' | 'result' }
  | { kind: 'throw' | 'scoring' | 'illegal'; move: number }

export function commitmentOf(secret: string): string {
  return bytesToHex(sha256(hexToBytes(secret)))
}

function signerOf(secret: string): Signer {
  const key = hexToBytes(secret)
  return (message) => hmac(sha256, key, utf8ToBytes(message))
}

/** The dice of a game whose secret, in hex, is known. */
export function throwerOf(secret: string, entropy: readonly string[]): Thrower {
  return fairThrower(signerOf(secret), entropy)
}

/** The next throw of a game that began as `newDailyGame`, given the day's secret in hex. */
export function dailyThrowerOf(secret: string, date: string, { place }: Game): Thrower {
  if (!place) throw new Error('This is not a daily game')
  return dailyThrower(signerOf(secret), date, place)
}

/** A daily game's secret is published only once its date has ended everywhere. */
export const awaitsSecret = (record: GameRecord) =>
  isDaily(record) && record.fairness.secret === null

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

/** The rules say where each turn ends, so that a record cannot pick another turn's dice. */
function dailyDiceFaults(record: GameRecord, secret: string): Fault[] {
  return replay(record).moves.flatMap(({ move: { type, thrown }, before }, move) => {
    const thrower = dailyThrowerOf(secret, record.date ?? '', before)
    const isFalse = type === 'roll' && !same(thrower(before.throws, thrown.length), thrown)
    return isFalse ? [{ kind: 'throw', move }] : []
  })
}

function diceFaults(record: GameRecord): Fault[] {
  const { fairness, moves } = record
  const { secret, commitment, entropy } = fairness
  if (secret === null) return [{ kind: 'secret_missing' }]
  if (!/^[0-9a-f]{64}$/.test(secret) || commitmentOf(secret) !== commitment) {
    return [{ kind: 'commitment' }]
  }
  if (isDaily(record)) return dailyDiceFaults(record, secret)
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
