import type { IncomingMessage } from 'node:http'
import { request } from 'node:https'
import type { AlertOutcome, AlertPayload } from '@tenk/protocol'
import { LRUCache } from 'lru-cache'
import { generateRequestDetails, generateVAPIDKeys, getVapidHeaders } from 'web-push'
import { HOUR_MS, SECOND_MS } from '../lib/clock.ts'
import { fingerprint } from '../lib/fingerprint.ts'
import type { Parts } from '../parts.ts'
import { AlertStore, dropSubscription, type Subscription } from '../store/alerts/alert-store.ts'
import { isPushAddress } from './addresses.ts'

/** Less than a page waits for the outcome of a test alert. */
const DEADLINE_MS = 8 * SECOND_MS
/** Apple asks for a new token at most once an hour. Each is good for twelve. */
const TOKEN_REUSE_MS = 2 * HOUR_MS

export interface Sent extends AlertOutcome {
  /** How long the push service asks to be left alone. */
  retryAfterMs?: number
}

function outcomeOf(status: number): Sent['outcome'] {
  if (status >= 200 && status < 300) return 'delivered'
  if (status === 404 || status === 410) return 'gone'
  return status === 408 || status === 429 || status >= 500 ? 'failed' : 'refused'
}

/** Retry-After is a number of seconds or a date. */
function pauseIn(header: string | undefined, now: number): number | undefined {
  if (header === undefined) return undefined
  const ms = /^\d+$/.test(header) ? Number(header) * SECOND_MS : Date.parse(header) - now
  return ms > 0 ? ms : undefined
}

function makeKeys() {
  const { publicKey, privateKey } = generateVAPIDKeys()
  return { public_key: publicKey, private_key: privateKey }
}

/** Talks to push services. */
export class PushClient {
  private readonly stored: AlertStore
  private readonly tokens = new LRUCache<string, string>({ max: 256, ttl: TOKEN_REUSE_MS })
  private readonly open = new Set<AbortController>()
  private knownKeys: ReturnType<typeof makeKeys> | undefined
  private stopped = false

  constructor(private readonly parts: Parts) {
    this.stored = parts.store.part(AlertStore)
  }

  async keys() {
    return (this.knownKeys ??= await this.stored.keys(makeKeys))
  }

  /** Makes one attempt. The service keeps the alert for `keepMs` while the device is off. */
  async send(to: Subscription, payload: AlertPayload, keepMs: number): Promise<Sent> {
    const { config, clock, metrics, log, store } = this.parts
    // The operator may have taken the host off the list since.
    const { status, retryAfter, error } = isPushAddress(to.endpoint, config.PUSH_HOSTS)
      ? await this.post(await this.requestFor(to, payload, keepMs))
      : { status: 403, error: 'It is not in PUSH_HOSTS.' }
    if (this.stopped && status === undefined) return { outcome: 'failed' }

    const outcome = status === undefined ? 'failed' : outcomeOf(status)
    const failing = Number(outcome !== 'delivered')
    metrics?.alerts.inc({ outcome })
    if (outcome === 'gone') await store.apply(dropSubscription(to.id))
    else if (failing !== to.failing) {
      // The rest of the address is a secret.
      const service = new URL(to.endpoint).host
      if (failing) log.warn({ service, status, error }, 'An alert could not be delivered')
      // An alert that has arrived must not be sent again because this could not be noted.
      await this.stored.setFailing(to.id, failing).catch(() => undefined)
    }
    return { outcome, retryAfterMs: pauseIn(retryAfter, clock.now()) }
  }

  stop(): void {
    this.stopped = true
    for (const attempt of this.open) attempt.abort()
  }

  private async tokenFor({ endpoint, site }: Subscription): Promise<string> {
    const { public_key, private_key } = await this.keys()
    const { origin } = new URL(endpoint)
    const kept = this.tokens.get(`${origin} ${site}`)
    if (kept) return kept
    const { Authorization } = getVapidHeaders(origin, site, public_key, private_key, 'aes128gcm')
    this.tokens.set(`${origin} ${site}`, Authorization)
    return Authorization
  }

  private async requestFor(to: Subscription, payload: AlertPayload, keepMs: number) {
    const { endpoint, p256dh, auth } = to
    return generateRequestDetails({ endpoint, keys: { p256dh, auth } }, JSON.stringify(payload), {
      headers: { Authorization: await this.tokenFor(to) },
      TTL: Math.ceil(keepMs / SECOND_MS),
      // Android holds back all others while a phone dozes.
      urgency: 'high',
      // The service keeps only the latest alert of a topic. It must not learn the table's code.
      topic: fingerprint(`${auth} ${payload.path}`).slice(0, 20),
    })
  }

  /**
   * The library's own sending has no overall deadline, and keeps an answer of any size. Like it,
   * this follows no redirect.
   */
  private post({ endpoint, headers, body }: Awaited<ReturnType<PushClient['requestFor']>>) {
    const { clock, metrics } = this.parts
    const attempt = new AbortController()
    const cancel = clock.after(DEADLINE_MS, () => attempt.abort())
    const stopTiming = metrics?.pushSeconds.startTimer()
    this.open.add(attempt)
    if (this.stopped) attempt.abort()
    return new Promise<{ status?: number; retryAfter?: string; error?: string }>((resolve) => {
      let answer: IncomingMessage | undefined
      let error: string | undefined
      request(endpoint, { method: 'POST', headers, signal: attempt.signal })
        .on('response', (response) => (answer = response.resume()))
        .on('error', (fault: NodeJS.ErrnoException) => (error = fault.code))
        .on('close', () => {
          cancel()
          stopTiming?.()
          this.open.delete(attempt)
          resolve({ status: answer?.statusCode, retryAfter: answer?.headers['retry-after'], error })
        })
        .end(body)
    })
  }
}
