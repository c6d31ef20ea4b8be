import type { Notebook, DiceSeen } from '@tenk/client'
import { isListOf, isObject, load, save } from './storage.ts'

const isDiceSeen = (value: unknown): value is DiceSeen =>
  isObject(value) && 'commitment' in value && 'throws' in value && isObject(value.throws)

/** What this browser saw of the dice, shared by its tabs. */
export const notebook: Notebook = {
  read: () => load('notebook', isListOf(isDiceSeen)) ?? [],
  write: (games) => save('notebook', games),
}
