import { randomBytes, randomInt } from 'node:crypto'
import { LINK_KEY } from '@tenk/protocol'
import { fingerprint } from '../../lib/fingerprint.ts'
import type { PlayerStore } from './store/player-store.ts'
import type { SecretRow } from './store/tables.ts'

type Kind = SecretRow['kind']

/** With its kind, so that no secret can be used as another, nor its hash pass for a device's id. */
export const hashOf = (kind: Kind, secret: string) => fingerprint(`${kind} ${secret}`)

export const newSecret = () => randomBytes(16).toString('hex')

export function newKey(): string {
  const { signs, length } = LINK_KEY
  return Array.from({ length }, () => signs.charAt(randomInt(signs.length))).join('')
}

export async function findSecret(
  store: PlayerStore,
  kind: Kind,
  secret: string | null | undefined,
) {
  return secret ? (await store.secrets.find({ hash: hashOf(kind, secret) }))[0] : undefined
}
