import { blindStir } from '@tenk/protocol'
import { verifyRecord, type Fault, type GameRecord } from '@tenk/rules'
import type { DiceSeen } from './dice-seen.ts'

/** Ways in which a record can differ from what this device saw. */
export type Discrepancy =
  | { kind: 'other_commitment' | 'other_entropy' | 'own_entropy_missing' | 'contradicted' }
  | { kind: 'other_throw'; step: number }

export interface Audit {
  /** Empty if all is well. */
  faults: (Fault | Discrepancy)[]
  /** Throws in the record, all checked against the secret. */
  throws: number
  /** How many of them this device was shown. */
  throwsSeen: number
  /** This device saw the commitment before the game began. */
  committedEarly: boolean
  /** This device's entropy went into the dice. */
  stirred: boolean
}

/** In a game with a stranger, a stir goes in by its hash, which binds the server as well. */
const hasStir = ({ entropy }: GameRecord['fairness'], stir: string) =>
  entropy.includes(stir) || entropy.includes(blindStir(stir))

function discrepancies({ fairness, moves }: GameRecord, seen: DiceSeen): Discrepancy[] {
  const found: Discrepancy[] = []
  if (seen.contradicted) found.push({ kind: 'contradicted' })
  if (seen.commitment !== fairness.commitment) found.push({ kind: 'other_commitment' })
  if (seen.entropy?.join() !== fairness.entropy.join()) found.push({ kind: 'other_entropy' })
  if (seen.stir && seen.stirCounts && !hasStir(fairness, seen.stir.entropy)) {
    found.push({ kind: 'own_entropy_missing' })
  }
  for (const [key, thrown] of Object.entries(seen.throws)) {
    const step = Number(key)
    const recorded = moves.find((move) => move.step === step)
    if (recorded?.thrown.join() !== thrown.join()) found.push({ kind: 'other_throw', step })
  }
  return found
}

/**
 * Checks a finished game's record in itself, and against what this device saw of it, if anything.
 * Pass the `gameId` that was asked for: a record under another id would escape the comparison.
 */
export function audit(record: GameRecord, games: DiceSeen[], gameId = record.id): Audit {
  const seen = games.find((each) => each.gameId === gameId)
  return {
    faults: [...verifyRecord(record), ...(seen ? discrepancies(record, seen) : [])],
    throws: record.moves.filter((move) => move.type === 'roll').length,
    throwsSeen: Object.keys(seen?.throws ?? {}).length,
    committedEarly: seen?.early ?? false,
    stirred: seen?.stir !== undefined && hasStir(record.fairness, seen.stir.entropy),
  }
}
