/** What the service worker needs to renew a subscription with no page open. */
export interface SubscriptionNote {
  /** The server's `pushKey`. */
  key: string
  subscription: object
}

/** What a page asks of the service worker, which answers whether it is done. */
export type WorkerMessage =
  { type: 'keepOffline' } | { type: 'subscribed'; note: SubscriptionNote | null }

/** What the service worker asks of a page: to say which address it shows, or to go to one. */
export type PageMessage = { type: 'where' } | { type: 'open'; url: string }
