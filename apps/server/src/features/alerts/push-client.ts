import type { IncomingMessage } from 'node:http'
import { request } from 'node:https'
import type { AlertOutcome, AlertPayload } from '@tenk/protocol'
import { LRUCache } from 'lru-cache'
import { generateRequestDetails, generateVAPIDKeys, getVapidHeaders } from 'web-push'
import { HOUR_MS, SECOND_MS } from '../../lib/clock.ts'
import { fingerprint } from '../../lib/fingerprint.ts'
import type { Services } from '../services.ts'
import { AlertStore, dropSubscription, type Subscription } from './store/alert-store.ts'
import { isAtGoogle, isPushAddress, serviceOf } from './addresses.ts'

/** Less than a page waits for the outcome of a test alert. */
const DEADLINE_MS = 8 * SECOND_MS
/** Apple asks for a new token at most once an hour. Each is good for twelve. */
const TOKEN_REUSE_MS = 2 * HOUR_MS
/** How much is kept of what a service says of a refusal. */
const REASON_LENGTH = 300
/** Microsoft's service throttles with 406. */
const MAY_PASS = [406, 408, 429]

interface Answer {
  status?: number
  retryAfter?: string
  /** Why there was no answer. */
  error?: string
  /** The start of the answer's body. */
  reason?: string
}

export interface Sent extends AlertOutcome {
  /** How long the push service asks to be left alone. */
  retryAfterMs?: number
}

function outcomeOf(status: number): Sent['outcome'] {
  if (status >= 200 && status < 300) return 'delivered'
  if (status === 404 || status === 410) return 'gone'
  return MAY_PASS.includes(status) || status >= 500 ? 'failed' : 'refused'
}

/** Retry-After is a number of seconds or a date. */
function pauseIn(header: string | undefined, now: number): number | undefined {
  if (header === undefined) return undefined
  const ms = /^\d+$/.test(header) ? Number(header) * SECOND_MS : Date.parse(header) - now
  return ms > 0 ? ms : undefined
}

/** A service may quote the address or the token that it was sent. */
const withoutSecrets = (text: string) => text.replace(/[\w%+=:/-]{32,}/g, '…')

/** The encrypted request for an alert, which the service is to keep for `keepMs`. */
export function requestFor(
  { endpoint, p256dh, auth }: Pick<Subscription, 'endpoint' | 'p256dh' | 'auth'>,
  payload: AlertPayload,
  keepMs: number,
  token: string,
) {
  return generateRequestDetails({ endpoint, keys: { p256dh, auth } }, JSON.stringify(payload), {
    headers: { Authorization: token },
    TTL: Math.ceil(keepMs / SECOND_MS),
    // Android holds back all others while a phone dozes.
    urgency: 'high',
    // A service keeps only the latest alert of a topic, which must not tell it the table's code.
    // Google's keeps just four topics for a phone that is off, and slows down alerts that have one.
    topic: isAtGoogle(endpoint) ? undefined : fingerprint(`${auth} ${payload.path}`).slice(0, 20),
  })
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

  constructor(
    private readonly services: Pick<Services, 'config' | 'clock' | 'metrics' | 'log' | 'store'>,
  ) {
    this.stored = services.store.part(AlertStore)
  }

  async keys() {
    return (this.knownKeys ??= await this.stored.keys(makeKeys))
  }

  /** Makes one attempt. The service keeps the alert for `keepMs` while the device is off. */
  async send(to: Subscription, payload: AlertPayload, keepMs: number): Promise<Sent> {
    const { config, clock, metrics, log, store } = this.services
    // The operator may have taken the host off the list since.
    const { status, retryAfter, error, reason }: Answer = isPushAddress(
      to.endpoint,
      config.PUSH_HOSTS,
    )
      ? await this.post(requestFor(to, payload, keepMs, await this.tokenFor(to)))
      : { status: 403, error: 'It is not in PUSH_HOSTS.' }
    if (this.stopped && status === undefined) return { outcome: 'failed' }

    const outcome = status === undefined ? 'failed' : outcomeOf(status)
    const failing = Number(outcome !== 'delivered')
    metrics?.alerts.inc({ outcome })
    if (outcome === 'gone') await store.apply(dropSubscription(to.id))
    else if (failing !== to.failing) {
      const service = serviceOf(to.endpoint)
      if (failing) log.warn({ service, status, error, reason }, 'An alert could not be delivered')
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

  /**
   * The library's own sending has no overall deadline, and keeps an answer of any size. Like it,
   * this follows no redirect.
   */
  private post({ endpoint, headers, body }: ReturnType<typeof requestFor>) {
    const { clock, metrics } = this.services
    const attempt = new AbortController()
    const cancel = clock.after(DEADLINE_MS, () => attempt.abort())
    const stopTiming = metrics?.pushSeconds.startTimer()
    this.open.add(attempt)
    if (this.stopped) attempt.abort()
    return new Promise<Answer>((resolve) => {
      let answer: IncomingMessage | undefined
      let error: string | undefined
      let said = ''
      request(endpoint, { method: 'POST', headers, signal: attempt.signal })
        .on('response', (response) => {
          answer = response.setEncoding('utf8').on('data', (text: string) => {
            said = (said + text).slice(0, REASON_LENGTH)
          })
        })
        .on('error', (fault: NodeJS.ErrnoException) => (error = fault.code))
        .on('close', () => {
          cancel()
          stopTiming?.()
          this.open.delete(attempt)
          const [status, retryAfter] = [answer?.statusCode, answer?.headers['retry-after']]
          resolve({ status, retryAfter, error, reason: withoutSecrets(said) || undefined })
        })
        .end(body)
    })
  }
}
