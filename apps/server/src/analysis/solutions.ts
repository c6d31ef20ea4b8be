import { PRESETS, type RuleSet } from '@tenk/rules'
import { decodeSolution, encodeSolution, solutionKey, type Solution } from '@tenk/strategy'
import { LRUCache } from 'lru-cache'
import type { Clock } from '../lib/clock.ts'
import type { Store } from '../store/store.ts'
import type { SolutionStore } from '../store/solutions.ts'

const BYTES_IN_MEMORY = 48_000_000

export const PRESET_KEYS = Object.values(PRESETS).map(solutionKey)

/** Finished solutions, in memory and in the store. */
export class Solutions {
  private readonly stored: SolutionStore
  private readonly kept = new LRUCache<string, Solution>({ maxSize: BYTES_IN_MEMORY })
  private readonly reading = new Map<string, Promise<Solution | null>>()

  constructor(
    store: Store,
    capacity: number,
    private readonly clock: Clock,
  ) {
    this.stored = store.solutions(capacity, PRESET_KEYS)
  }

  inMemory(rules: RuleSet): Solution | null {
    return this.kept.get(solutionKey(rules)) ?? null
  }

  /** Never rejects: a store that fails, or bytes that make no sense, only mean solving again. */
  async find(rules: RuleSet): Promise<Solution | null> {
    const key = solutionKey(rules)
    const known = this.kept.get(key) ?? this.reading.get(key)
    if (known) return known
    const read = this.read(key, rules).finally(() => this.reading.delete(key))
    this.reading.set(key, read)
    return read
  }

  /** It is in memory at once. Rejects if the store does not take it. */
  add(rules: RuleSet, solution: Solution): Promise<void> {
    const [key, bytes] = [solutionKey(rules), encodeSolution(solution)]
    this.kept.set(key, solution, { size: bytes.length })
    return this.stored.write(key, bytes, this.clock.now())
  }

  private async read(key: string, rules: RuleSet): Promise<Solution | null> {
    const bytes = await this.stored.read(key, this.clock.now()).catch(() => null)
    const solution = bytes && decodeSolution(rules, bytes)
    if (solution) this.kept.set(key, solution, { size: bytes.length })
    return solution ?? this.inMemory(rules)
  }
}
