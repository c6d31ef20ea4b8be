/** Uses getRandomValues, the one part of Web Crypto that a plain-HTTP page has. */
export function randomHex(bytes: number): string {
  const values = crypto.getRandomValues(new Uint8Array(bytes))
  return Array.from(values, (byte) => byte.toString(16).padStart(2, '0')).join('')
}

/** A secret for a device to keep, or for a one-time seat link. */
export const newToken = () => randomHex(16)
