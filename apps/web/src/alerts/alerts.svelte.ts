import { request } from '@tenk/client'
import {
  ALERT_KINDS,
  type AlertChoices,
  type AlertKind,
  type AlertOutcome,
  type RefusalCode,
} from '@tenk/protocol'
import * as z from 'zod/mini'
import { api } from '../device/api.ts'
import { root } from '../device/router.svelte.ts'
import { load, save } from '../device/storage.ts'
import { locale } from '../i18n/index.ts'
import { findObstacle } from './obstacle.ts'
import { currentSubscription, subscribe, unsubscribe } from './subscribe.ts'

/** `unanswered` is the browser's question, and `service` its push service. */
export type Failure = RefusalCode | 'unanswered' | 'service'

/** What this device keeps while its alerts are on. */
const keptSchema = z.object({
  endpoint: z.string(),
  kinds: z.record(z.enum(ALERT_KINDS), z.boolean()),
})
type Kept = z.infer<typeof keptSchema>

/** This device's alerts. Each action gives why it failed, or null. */
class Alerts {
  obstacle = $state(findObstacle())
  private kept = $state.raw(load('alerts', keptSchema) ?? null)
  private queue: Promise<unknown> = Promise.resolve()

  /** Null while alerts are off. */
  get kinds(): Kept['kinds'] | null {
    return this.obstacle ? null : (this.kept?.kinds ?? null)
  }

  /** The permission may have been changed in the browser's settings, and alerts in another tab. */
  readonly look = (): void => {
    this.obstacle = findObstacle()
    this.kept = load('alerts', keptSchema) ?? null
  }

  /** Call straight from a tap, or Safari will not ask. */
  async turnOn(): Promise<Failure | null> {
    const permission = await Notification.requestPermission()
    this.look()
    if (permission !== 'granted') return this.obstacle ? null : 'unanswered'
    return this.inTurn(() => this.register(true))
  }

  turnOff(): Promise<Failure | null> {
    return this.inTurn(async () => {
      const answer = await api('DELETE /api/me/alerts')
      if (!answer.ok) return answer.code
      await this.forget()
      return null
    })
  }

  choose(kind: AlertKind, on: boolean): Promise<Failure | null> {
    return this.inTurn(() => this.change({ kinds: { [kind]: on } }))
  }

  test(): Promise<AlertOutcome['outcome'] | RefusalCode> {
    return this.inTurn(async () => {
      const answer = await api('POST /api/me/alerts/test')
      const outcome = answer.ok ? answer.value.outcome : answer.code
      if (outcome !== 'gone' && outcome !== 'not_found') return outcome
      await this.forget()
      return 'gone'
    })
  }

  /** Tells the server the language, and any subscription that the browser has changed or lost. */
  sync(): Promise<Failure | null> {
    return this.inTurn(async () => {
      this.look()
      if (!this.kept) return null
      if (this.obstacle || Notification.permission !== 'granted') {
        // The others at a table must learn that alerts no longer reach this player.
        const answer = await api('DELETE /api/me/alerts')
        if (answer.ok) await this.forget()
        return answer.ok ? null : answer.code
      }
      const isSame = (await currentSubscription())?.endpoint === this.kept.endpoint
      return isSame ? this.change({ language: locale.chosen }) : this.register(false)
    })
  }

  /** One at a time, so that a late answer cannot undo a later choice. */
  private inTurn<T>(action: () => Promise<T>): Promise<T> {
    const done = this.queue.then(action)
    this.queue = done.catch(() => undefined)
    return done
  }

  private async register(afresh: boolean): Promise<Failure | null> {
    const server = await request(root, 'GET /api/server')
    if (!server.ok || !server.value.pushKey) return 'unavailable'
    const subscription = await subscribe(server.value.pushKey, afresh)
    if (!subscription) return 'service'
    const choices = { language: locale.chosen, kinds: this.kept?.kinds }
    const { p256dh = '', auth = '' } = subscription.toJSON().keys ?? {}
    const body = { endpoint: subscription.endpoint, keys: { p256dh, auth }, ...choices }
    const answer = await api('POST /api/me/alerts', { body })
    if (!answer.ok) return answer.code
    this.keep({ endpoint: subscription.endpoint, kinds: answer.value.kinds })
    return null
  }

  private async change(choices: AlertChoices): Promise<Failure | null> {
    const answer = await api('PATCH /api/me/alerts', { body: choices })
    if (!answer.ok) return answer.code
    // Unlinking or erasing has ended them, and only a tap turns them on again.
    if (!answer.value.on) await this.forget()
    else if (this.kept) this.keep({ ...this.kept, kinds: answer.value.kinds })
    return null
  }

  private async forget(): Promise<void> {
    this.keep(null)
    await unsubscribe()
  }

  private keep(kept: Kept | null): void {
    this.kept = kept
    save('alerts', kept)
  }
}

export const alerts = new Alerts()
