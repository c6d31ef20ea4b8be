import type { Notebook, Testimony } from '@tenk/client'
import { isListOf, isObject, load, save } from './storage.ts'

const isTestimony = (value: unknown): value is Testimony =>
  isObject(value) && 'commitment' in value && 'throws' in value && isObject(value.throws)

/** What this browser saw of the dice, shared by its tabs. */
export const notebook: Notebook = {
  read: () => load('notebook', isListOf(isTestimony)) ?? [],
  write: (testimonies) => save('notebook', testimonies),
}
