import { audit, type Audit, type Result } from '@tenk/client'
import { awaitsSecret, type GameRecord } from '@tenk/rules'
import { notebook } from '../device/memory.ts'
import { Request } from '../ui/request.svelte.ts'

/** Up to here, a phone checks a game in less time than it takes to fetch a worker. */
const SHORT_GAME_MOVES = 1000
const WORKER_DEADLINE_MS = 30_000

function auditInWorker(...task: Parameters<typeof audit>): Promise<Audit> {
  const worker = new Worker(new URL('./check-dice.worker.ts', import.meta.url))
  let timer: ReturnType<typeof setTimeout>
  return new Promise<Audit>((resolve, reject) => {
    timer = setTimeout(reject, WORKER_DEADLINE_MS)
    worker.onmessage = ({ data }: MessageEvent<Audit>) => resolve(data)
    worker.onerror = reject
    worker.postMessage(task)
  }).finally(() => {
    clearTimeout(timer)
    worker.terminate()
  })
}

/** Checks a record against what this browser saw of game `id`, without freezing the page. */
async function checkDice(record: GameRecord, id: string): Promise<Audit> {
  const seen = notebook.read()
  if (record.moves.length <= SHORT_GAME_MOVES) return audit(record, seen, id)
  try {
    return await auditInWorker(record, seen, id)
  } catch {
    // A pause is better than dice that go unchecked.
    return audit(record, seen, id)
  }
}

export interface Check extends Audit {
  /** A daily game's secret is still to be published, so all was checked but the throws. */
  awaitsSecret: boolean
}

function checkOf(record: GameRecord, found: Audit): Check {
  const waits = awaitsSecret(record)
  const faults = found.faults.filter(({ kind }) => !waits || kind !== 'secret_missing')
  return { ...found, faults, awaitsSecret: waits }
}

/** The check of a record, once there is one. It fails only if the record is malformed. */
export function requestCheck(
  id: () => string,
  record: () => GameRecord | null,
): Request<Check | null> {
  async function ask(): Promise<Result<Check | null>> {
    const given = record()
    try {
      return { ok: true, value: given && checkOf(given, await checkDice(given, id())) }
    } catch (error) {
      return { ok: false, code: 'bad_request', message: String(error) }
    }
  }
  return new Request(ask, { key: record, when: () => record() !== null })
}
