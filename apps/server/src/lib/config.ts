import { join, resolve } from 'node:path'
import { BOT_PACE_MS } from '@tenk/rules'
import proxyAddr from 'proxy-addr'
import * as z from 'zod'
import { Failure } from './failure.ts'
import { readPublicUrl, withEscapedPassword } from './urls.ts'

/** Whether to believe the forwarding headers of the proxy at `address`, `hop` steps from us. */
export type Trust = (address: string, hop: number) => boolean

const ON = ['on', 'true', 'yes', '1']
const OFF = ['off', 'false', 'no', '0']
const LOG_LEVELS = ['fatal', 'error', 'warn', 'info', 'debug', 'trace', 'silent'] as const

const whole = (least: number, most: number) =>
  z.string().regex(/^\d+$/).transform(Number).pipe(z.int().min(least).max(most))

/** A value that `read` makes sense of. It throws on any other. */
const readWith = <T>(read: (text: string) => T) =>
  z.string().transform((text, context) => {
    try {
      return read(text)
    } catch {
      context.addIssue('unreadable')
      return z.NEVER
    }
  })

function readTrust(text: string): Trust {
  const word = text.toLowerCase()
  const hops = ON.includes(word) ? 1 : OFF.includes(word) ? 0 : /^\d+$/.test(word) ? +word : null
  return hops === null ? proxyAddr.compile(word.split(/[\s,]+/)) : (_, hop) => hop < hops
}

/** `docker run --env-file` and Windows' `set` pass quotes on, and some editors curl them. */
const unquoted = (text: string) =>
  text.replace(/^(?:"([^"]*)"|'([^']*)'|[“„](.*)[”“]|‘(.*)’)$/s, '$1$2$3$4')

/** The balancer is one more proxy, nearer to us than those that TRUST_PROXY names. */
const behindBalancer =
  (trust: Trust | undefined): Trust =>
  (address, hop) =>
    hop === 0 || (trust?.(address, hop - 1) ?? false)

/** Each description completes the sentence "NAME must be …". */
const settingsSchema = z.object({
  PORT: whole(0, 65535).default(3000).describe('a port from 0 to 65535'),
  HOST: z
    .string()
    .regex(/^[\w.:%[\]-]+$/)
    .transform((host) => host.replace(/^\[(.*)\]$/, '$1'))
    .optional()
    .describe('a host name or an IP address'),
  DATA_DIR: z
    .string()
    .default('data')
    .transform((path) => resolve(path))
    .describe('a folder'),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//i)
    .pipe(readWith(withEscapedPassword))
    .optional()
    .describe('an address like postgres://user:password@host/database'),
  REDIS_URL: readWith(withEscapedPassword)
    .pipe(z.url({ protocol: /^(redis|valkey)s?$/ }))
    .transform((url) =>
      url.replace(/^\w+/, (scheme) => scheme.toLowerCase().replace('valkey', 'redis')),
    )
    .optional()
    .describe('an address like redis://host:6379'),
  PUBLIC_URL: readWith(readPublicUrl)
    .optional()
    .describe('one address, with one scheme, like https://example.com or https://example.com/dice'),
  TRUST_PROXY: readWith(readTrust)
    .optional()
    .describe('true, false, a number of proxies, or a list of their addresses and ranges'),
  BEHIND_BALANCER: z.stringbool({ truthy: ON, falsy: OFF }).default(false).describe('on or off'),
  CREATE_PASSWORD: z.string().max(1024).optional().describe('a text of up to 1024 characters'),
  PAIRING: z.stringbool({ truthy: ON, falsy: OFF }).optional().describe('on or off'),
  ABOUT_FILE: z
    .string()
    .transform((path) => resolve(path))
    .optional()
    .describe('a Markdown file'),
  RATE_LIMITS: z.stringbool({ truthy: ON, falsy: OFF }).default(true).describe('on or off'),
  BOT_PACE_MS: whole(0, 60_000).default(BOT_PACE_MS).describe('milliseconds from 0 to 60000'),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .transform((level) => (level === 'warning' ? 'warn' : level))
    .pipe(z.enum(LOG_LEVELS))
    .default('info')
    .describe(`one of ${LOG_LEVELS.join(', ')}`),
  METRICS_TOKEN: z.string().min(16).optional().describe('a secret of at least 16 characters'),
  RETENTION_DAYS: whole(1, 36_500).optional().describe('a number of days from 1 to 36500'),
  BACKUP_DIR: z.string().optional().describe('a folder, or off'),
  PUSH_HOSTS: z
    .string()
    .transform((text) =>
      text
        .toLowerCase()
        .split(/[\s,]+/)
        .filter(Boolean),
    )
    .pipe(z.array(z.string().regex(/^([a-z\d.-]+|\[[a-f\d:]+\])(:\d{1,5})?$/)))
    .default([])
    .describe('a list of host or host:port, with commas'),
})

export type Config = z.infer<typeof settingsSchema>
export type Setting = keyof Config

export const SETTINGS = Object.keys(settingsSchema.shape) as Setting[]

/** Undefined if no daily backups are made. PostgreSQL has tools of its own, so there they must be asked for. */
function backupFolder({ BACKUP_DIR, DATA_DIR, DATABASE_URL }: Config, outside = '') {
  if ([BACKUP_DIR, outside].some((it) => OFF.includes(it?.toLowerCase() ?? ''))) return undefined
  if (BACKUP_DIR) return resolve(BACKUP_DIR)
  return DATABASE_URL ? undefined : join(DATA_DIR, 'backups')
}

/** Throws a Failure that names each bad setting. It never repeats a value, which may be a secret. */
export function readConfig(env: Record<string, string | undefined>): Config {
  const given = SETTINGS.map(
    (name) => [name, unquoted(env[name]?.trim() ?? '').trim() || undefined] as const,
  )
  const { data, error } = settingsSchema.safeParse(Object.fromEntries(given))
  if (error) {
    const bad = SETTINGS.filter((name) => error.issues.some(({ path }) => path[0] === name))
    const lines = bad.map((name) => `${name} must be ${settingsSchema.shape[name].description}.`)
    throw new Failure(lines.join('\n'))
  }
  if (data.REDIS_URL && !data.DATABASE_URL) {
    throw new Failure('REDIS_URL needs DATABASE_URL: several servers must share one PostgreSQL.')
  }
  // A password says that the server is for people who know each other.
  data.PAIRING ??= data.CREATE_PASSWORD === undefined
  // The compose files turn every BACKUP_DIR into /backups, `off` too, so they also pass on what was written.
  data.BACKUP_DIR = backupFolder(data, env.COMPOSE_BACKUP_DIR)
  return data.BEHIND_BALANCER ? { ...data, TRUST_PROXY: behindBalancer(data.TRUST_PROXY) } : data
}
