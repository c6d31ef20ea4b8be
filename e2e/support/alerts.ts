import type { Worker } from '@playwright/test'
import { request } from '@tenk/client'
import {
  startPushService,
  type Inbox,
  type PushService,
} from '../../apps/server/test/support/push-service.ts'
import { HOST } from './browsers.ts'
import type { Device } from './device.ts'
import { test as base } from './network.ts'
import { direct, expect } from './test.ts'

/** Browsers give localhost what they otherwise keep for HTTPS. */
export const secure = (url: string) => url.replace(HOST, 'localhost')

/** What the tests use of a service worker's global scope. */
interface Scope extends EventTarget {
  registration: ServiceWorkerRegistration
  clients: { openWindow(url: string): Promise<null> }
  WindowClient: { prototype: { focus(): Promise<unknown> } }
  NotificationEvent: new (type: string, init: { notification: Notification }) => Event
}

/** Runs in the page. The browser's own push service cannot be reached, so this stands for it. */
function offerSubscription(json: PushSubscriptionJSON): void {
  if (!('PushManager' in window)) return
  const current = () => {
    const key = localStorage.getItem('pushKey')
    if (!key) return null
    const options = { applicationServerKey: new Uint8Array(JSON.parse(key)).buffer }
    const unsubscribe = async () => localStorage.removeItem('pushKey')
    return { endpoint: json.endpoint, options, toJSON: () => json, unsubscribe }
  }
  Object.assign(PushManager.prototype, {
    getSubscription: async () => current(),
    async subscribe({ applicationServerKey }: { applicationServerKey: Uint8Array }) {
      localStorage.setItem('pushKey', JSON.stringify([...applicationServerKey]))
      return current()
    },
  })
}

/** A device's side of its push service: what arrives there goes to the real service worker. */
class Phone {
  private handed = 0

  constructor(
    private readonly device: Device,
    private readonly root: string,
    readonly inbox: Inbox,
  ) {}

  private get worker(): Worker {
    return this.device.page.context().serviceWorkers().at(-1) as Worker
  }

  /** Waits for the next alert, and pushes it to the worker. */
  async receive(): Promise<void> {
    await expect.poll(() => this.inbox.accepted.length).toBeGreaterThan(this.handed)
    await this.push(this.inbox.accepted[this.handed++])
  }

  async push(payload: unknown): Promise<void> {
    const { page } = this.device
    const browser = await page.context().newCDPSession(page)
    const registered = new Promise<string>((resolve) =>
      browser.on('ServiceWorker.workerRegistrationUpdated', ({ registrations }) => {
        const own = registrations.find(({ scopeURL }) => scopeURL === this.root)
        if (own) resolve(own.registrationId)
      }),
    )
    await browser.send('ServiceWorker.enable')
    // Listing alerts while one is being shown makes Chromium forget that one.
    await this.worker.evaluate(() => {
      const { registration } = self as unknown as Scope
      const showing = new Promise((resolve) => {
        registration.showNotification = (...given) => {
          const shown = ServiceWorkerRegistration.prototype.showNotification.apply(
            registration,
            given,
          )
          resolve(shown)
          return shown
        }
      })
      Object.assign(self, { showing })
    })
    await browser.send('ServiceWorker.deliverPushMessage', {
      origin: new URL(this.root).origin,
      registrationId: await registered,
      data: JSON.stringify(payload),
    })
    await this.worker.evaluate('showing')
    await browser.detach()
  }

  /** The title and text of each alert that is showing. */
  shown(): Promise<string[]> {
    return this.worker.evaluate(async () => {
      const shown = await (self as unknown as Scope).registration.getNotifications()
      return shown.map(({ title, body }) => `${title}: ${body}`)
    })
  }

  /** Taps the alert that is showing. Only a real tap may open a window, so the test opens it. */
  async tap(): Promise<void> {
    const url = await this.worker.evaluate(async () => {
      const scope = self as unknown as Scope
      const [notification] = (await scope.registration.getNotifications()) as [Notification]
      return new Promise<string>((resolve) => {
        scope.clients.openWindow = async (url) => (resolve(url), null)
        const tap = new scope.NotificationEvent('notificationclick', { notification })
        scope.dispatchEvent(Object.assign(tap, { waitUntil: () => undefined }))
      })
    })
    await this.device.page.goto(url)
  }

  /** Taps it, and says whether the worker brought up a tab or asked for a new window. */
  tapInPlace(): Promise<'tab' | 'window'> {
    return this.worker.evaluate(async () => {
      const scope = self as unknown as Scope
      const [notification] = (await scope.registration.getNotifications()) as [Notification]
      let used: 'tab' | 'window' = 'tab'
      scope.clients.openWindow = async () => ((used = 'window'), null)
      scope.WindowClient.prototype.focus = async function (this: unknown) {
        return this
      }
      await new Promise((waitUntil) => {
        const tap = new scope.NotificationEvent('notificationclick', { notification })
        scope.dispatchEvent(Object.assign(tap, { waitUntil }))
      })
      return used
    })
  }

  /** The browser replaces its subscription, with no page open. */
  async change(to: Inbox): Promise<void> {
    await this.worker.evaluate(
      (json) =>
        new Promise((waitUntil) => {
          const details = { newSubscription: { toJSON: () => json }, waitUntil }
          self.dispatchEvent(Object.assign(new Event('pushsubscriptionchange'), details))
        }),
      to.subscription,
    )
  }
}

interface Fixtures {
  pushService: PushService
  /** Lets a device subscribe to the game at `root`, and allows it to show alerts. */
  phone: (device: Device, root: string) => Promise<Phone>
}

export async function pushKeyOf(root: string): Promise<string> {
  const info = await request(direct(root).replace('localhost', '127.0.0.1'), 'GET /api/server')
  return (info.ok && info.value.pushKey) || ''
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it
  pushService: async ({}, use) => {
    const service = await startPushService()
    await use(service)
    service.close()
    expect(service.faults).toEqual([])
  },

  phone: async ({ pushService }, use) => {
    await use(async (device, root) => {
      const inbox = pushService.subscribe(await pushKeyOf(root))
      const context = device.page.context()
      await context.grantPermissions(['notifications'])
      await context.addInitScript(offerSubscription, inbox.subscription)
      return new Phone(device, root, inbox)
    })
  },
})
