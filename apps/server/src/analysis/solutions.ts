import { PRESETS, type RuleSet } from '@tenk/rules'
import { decodeSolution, encodeSolution, solutionKey, type Solution } from '@tenk/strategy'
import { LRUCache } from 'lru-cache'
import type { Clock } from '../lib/clock.ts'
import type { SolutionStore } from '../store/solutions.ts'
import type { Store } from '../store/store.ts'

const BYTES_IN_MEMORY = 48_000_000
/** What an entry takes beside its tables. */
const ENTRY_BYTES = 1000

export const PRESET_KEYS = Object.values(PRESETS).map(solutionKey)

/** What a solve came to. The solution is null where the solver gave up, as it always would. */
export interface Solved {
  solution: Solution | null
}

/** A copy that worker threads can read in place, so that no bot's move has to copy it again. */
function shared(table: Float64Array): Float64Array {
  const copy = new Float64Array(new SharedArrayBuffer(table.byteLength))
  copy.set(table)
  return copy
}

/** Finished solves, in memory and in the store. One that gave up is stored as no bytes. */
export class Solutions {
  private readonly stored: SolutionStore
  private readonly kept = new LRUCache<string, Solved>({ maxSize: BYTES_IN_MEMORY })
  private readonly reading = new Map<string, Promise<Solved | undefined>>()

  constructor(
    store: Store,
    capacity: number,
    private readonly clock: Clock,
  ) {
    this.stored = store.solutions(capacity, PRESET_KEYS)
  }

  inMemory(rules: RuleSet): Solved | undefined {
    return this.kept.get(solutionKey(rules))
  }

  /** Never rejects: a store that fails, or bytes that make no sense, only mean solving again. */
  async find(rules: RuleSet): Promise<Solved | undefined> {
    const key = solutionKey(rules)
    const known = this.kept.get(key) ?? this.reading.get(key)
    if (known) return known
    const read = this.read(key, rules).finally(() => this.reading.delete(key))
    this.reading.set(key, read)
    return read
  }

  /** It is in memory at once. Rejects if the store does not take it. */
  add(rules: RuleSet, solution: Solution | null): Promise<void> {
    const key = solutionKey(rules)
    const bytes = solution ? encodeSolution(solution) : new Uint8Array()
    this.keep(key, solution, bytes)
    return this.stored.write(key, bytes, this.clock.now())
  }

  private keep(key: string, found: Solution | null, bytes: Uint8Array): void {
    const solution = found && {
      winChances: shared(found.winChances),
      expectedTurns: shared(found.expectedTurns),
    }
    this.kept.set(key, { solution }, { size: ENTRY_BYTES + bytes.length })
  }

  private async read(key: string, rules: RuleSet): Promise<Solved | undefined> {
    const bytes = await this.stored.read(key, this.clock.now()).catch(() => null)
    const solution = bytes && decodeSolution(rules, bytes)
    if (bytes && (solution || bytes.length === 0)) this.keep(key, solution, bytes)
    return this.kept.get(key)
  }
}
