import * as z from 'zod/mini'

export const ALERT_KINDS = ['turn', 'reminder', 'over', 'club', 'seat'] as const
export type AlertKind = (typeof ALERT_KINDS)[number]

/** Base64 or base64url, padded or not. */
const key = z.string().check(z.maxLength(128), z.regex(/^[\w+/-]+=*$/))
const endpoint = z.string().check(z.maxLength(2048))

/** What `toJSON` of a browser's PushSubscription gives. */
export const pushSubscriptionSchema = z.object({
  endpoint,
  keys: z.object({ p256dh: key, auth: key }),
})

/** What is left out stays as it was. A new device has every kind on. */
export const alertChoicesSchema = z.object({
  /** A tag such as `de` or `es-MX`. Alerts are in English for a language that the game lacks. */
  language: z.optional(z.string().check(z.maxLength(64))),
  kinds: z.optional(z.partialRecord(z.enum(ALERT_KINDS), z.boolean())),
})

export const subscribeSchema = z.extend(pushSubscriptionSchema, alertChoicesSchema.shape)

/** A service worker has no token, so it shows the secret of the subscription that it replaces. */
export const renewalSchema = z.object({
  old: z.object({ endpoint, keys: z.object({ auth: key }) }),
  subscription: pushSubscriptionSchema,
})

/** The alerts of one device. `on` is false while it has no subscription. */
export const alertSettingsSchema = z.object({
  on: z.boolean(),
  language: z.string(),
  kinds: z.record(z.enum(ALERT_KINDS), z.boolean()),
})

/** What the push service made of an alert. `gone` ends the subscription, and `failed` may pass. */
export const alertOutcomeSchema = z.object({
  outcome: z.enum(['delivered', 'gone', 'refused', 'failed']),
})

/** The seats of people who would not be alerted to their turn. */
export const reachSchema = z.object({ unreachable: z.array(z.int()) })

/** What is pushed to a browser, as JSON. */
export interface AlertPayload {
  kind: AlertKind | 'test'
  /** The table's code, or the club's for a night or a takeover. A test has none. */
  code?: string
  title: string
  body: string
  language: string
  /** The page that a tap opens, from the game's root. */
  path: string
  /** At how many tables with others it is this player's turn. */
  waiting: number
}

export type PushTarget = z.infer<typeof pushSubscriptionSchema>
export type AlertChoices = z.infer<typeof alertChoicesSchema>
export type Renewal = z.infer<typeof renewalSchema>
export type AlertSettings = z.infer<typeof alertSettingsSchema>
export type AlertOutcome = z.infer<typeof alertOutcomeSchema>
export type Reach = z.infer<typeof reachSchema>
