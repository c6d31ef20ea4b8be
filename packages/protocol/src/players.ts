import * as z from 'zod/mini'

// prettier-ignore
export const EMOJIS = [
  '🦊', '🐻', '🐙', '🦉', '🐱', '🐶', '🐼', '🐸', '🦁', '🐯', '🐰', '🐨',
  '🐧', '🐢', '🐝', '🦋', '🐳', '🦄', '🌻', '🍀', '🍓', '🚀', '⚽', '🎲',
] as const
// prettier-ignore
export const COLOURS = [
  '#f2b84b', '#6ec6ea', '#f28fab', '#b5a1f2', '#8fe0b0',
  '#ff9e6b', '#e8e27a', '#7fe0dc', '#e3a5e8', '#d9d2c0',
] as const

export const LINK_KEY_MINUTES = 10
/** Ten of 32 signs, which makes 50 bits. There is no I, L, O or U, to be taken for something else. */
export const LINK_KEY = { signs: '0123456789ABCDEFGHJKMNPQRSTVWXYZ', length: 10 } as const

/** The key in what someone typed or pasted, whatever its case and spacing; null if there is none. */
export function parseLinkKey(typed: string): string | null {
  const key = typed
    .normalize('NFKC')
    .replace(/^.*(?:#|%23)key(?:=|%3D)([\w-]*).*$/is, '$1')
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/[IL]/g, '1')
    .replaceAll('O', '0')
  const isKey = key.length === LINK_KEY.length && [...key].every((s) => LINK_KEY.signs.includes(s))
  return isKey ? key : null
}

/** How someone's avatar looks. Without an emoji it shows the first letter of their name. */
export const lookSchema = z.object({ emoji: z.nullable(z.enum(EMOJIS)), colour: z.enum(COLOURS) })
export const personIdSchema = z
  .string()
  .check(
    z.minLength(1),
    z.maxLength(64),
    z.regex(/^[^\p{Cc}\p{Cs}]*$/u, 'must have no control characters'),
  )

/** One of those who share a player's devices. `id` is the `person` of their seats. */
export const personSchema = z.object({
  id: personIdSchema,
  name: z.string(),
  look: z.nullable(lookSchema),
})

export const profileSchema = z.object({
  id: z.string(),
  /** The main person's. Empty until one has been given. */
  name: z.string(),
  look: z.nullable(lookSchema),
  /** The id of the main person. Null until the player has any. */
  main: z.nullable(z.string()),
  /** The main one comes first. Someone who has sat without a name has an empty one. */
  people: z.array(personSchema),
})

export const profileChangeSchema = z.object({
  /** Makes this person the main one. */
  main: z.optional(personIdSchema),
  /** Makes the person of this name the main one, and adds them if need be. */
  name: z.optional(z.string()),
  /** The person who had the old name goes by the new one, and keeps their results. */
  samePerson: z.optional(z.boolean()),
  /** That old name, if the player's name has been changed already. */
  formerName: z.optional(z.string()),
  look: z.optional(z.nullable(lookSchema)),
})
export const personChangeSchema = z.object({
  name: z.string(),
  look: z.optional(z.nullable(lookSchema)),
})

export const mergeSchema = z.object({ into: personIdSchema })

export const devicesSchema = z.object({
  devices: z.array(
    z.object({
      id: z.string(),
      /** Such as `iPhone` and `Safari`; empty where it is not known. */
      system: z.string(),
      browser: z.string(),
      /** It is the game on a home screen. */
      installed: z.boolean(),
      linkedAt: z.string(),
      seenAt: z.string(),
      /** It is the one that asks. */
      current: z.boolean(),
    }),
  ),
  /** When the recovery link that works now was made. */
  recoveryMadeAt: z.nullable(z.string()),
})

export const linkKeySchema = z.object({ key: z.string(), expiresAt: z.string() })
/** Who each of the claimer's people is among those of the key; null for none. Else the name decides. */
const same = z.optional(z.record(personIdSchema, z.nullable(personIdSchema)))
export const claimSchema = z.object({ key: z.string(), same })
export const recoveryLinkSchema = z.object({ secret: z.string(), url: z.string() })
export const recoverSchema = z.object({ secret: z.string(), same })
export const previewRequestSchema = z.union([
  z.object({ key: z.string() }),
  z.object({ secret: z.string() }),
])
export const linkPreviewSchema = z.object({
  /** `link` makes one player of two, and `move` brings one person. */
  kind: z.enum(['link', 'move']),
  /** The key is the asking player's own. */
  own: z.boolean(),
  /** This very device has used the key. */
  claimed: z.boolean(),
  people: z.array(personSchema),
})

export const cookieRequestSchema = z.object({
  /** The path of the game's root as the browser sees it, which a proxy may hide from the server. */
  root: z.optional(z.string().check(z.maxLength(512), z.regex(/^\/[!-:=-~]*$/))),
  installed: z.optional(z.boolean()),
})
/** `profile` is null if the browser has no cookie that leads to a player. */
export const restoredSchema = z.object({ profile: z.nullable(profileSchema) })

export const retentionSchema = z.object({
  /** How long a game's record is kept; null for ever. */
  recordDays: z.nullable(z.number()),
  /** How long the server keeps its own backups; null if it makes none. */
  backupDays: z.nullable(z.number()),
})

export type Look = z.infer<typeof lookSchema>
export type Person = z.infer<typeof personSchema>
export type Profile = z.infer<typeof profileSchema>
export type ProfileChange = z.infer<typeof profileChangeSchema>
export type PersonChange = z.infer<typeof personChangeSchema>
export type Devices = z.infer<typeof devicesSchema>
export type LinkKey = z.infer<typeof linkKeySchema>
export type LinkPreview = z.infer<typeof linkPreviewSchema>
export type RecoveryLink = z.infer<typeof recoveryLinkSchema>
export type Restored = z.infer<typeof restoredSchema>
export type Retention = z.infer<typeof retentionSchema>
