import { isSameSecret } from './fingerprint.ts'

/** Phones add a space after a word, and keyboards differ in how they build an accent. */
const asTyped = (password: string) => password.trim().normalize('NFC')

export const isSamePassword = (given: string, expected: string) =>
  isSameSecret(asTyped(given), asTyped(expected))
