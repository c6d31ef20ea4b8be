import { createHash, timingSafeEqual } from 'node:crypto'

const sha256 = (text: string) => createHash('sha256').update(text).digest()

/** Names a secret without giving it away. A device's public id is that of its token. */
export const fingerprint = (secret: string) => sha256(secret).toString('base64url', 0, 16)

export const isSameSecret = (given: string, expected: string) =>
  timingSafeEqual(sha256(given), sha256(expected))

/** The id of the person whom a player seats under this name, whatever its case. */
export const personNamed = (name: string) =>
  fingerprint(`person ${name.normalize('NFKC').toLowerCase()}`)
