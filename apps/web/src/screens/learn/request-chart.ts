import type { Result } from '@tenk/client'
import { refusal } from '@tenk/protocol'
import type { RuleSet } from '@tenk/rules'
import type { BankingChart } from '@tenk/strategy'
import { Request } from '../../ui/request.svelte.ts'

/** It can take a phone seconds, so a worker does it. One that fails to load is tried again. */
function workOut(rules: RuleSet, signal: AbortSignal): Promise<Result<BankingChart>> {
  const worker = new Worker(new URL('./chart.worker.ts', import.meta.url))
  signal.addEventListener('abort', () => worker.terminate())
  return new Promise<Result<BankingChart>>((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<BankingChart>) => resolve({ ok: true, value: data })
    worker.onerror = (event) => {
      event.preventDefault()
      resolve(refusal('unavailable'))
    }
    worker.postMessage(rules)
  }).finally(() => worker.terminate())
}

export const requestChart = (rules: () => RuleSet) =>
  new Request((signal) => workOut(rules(), signal), { key: rules })
