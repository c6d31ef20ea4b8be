import { settings } from '../device/settings.svelte.ts'

/** Whether a key belongs to a text field, a dialog or the browser, and so not to the game. */
export function isTyping({ target, ctrlKey, metaKey, altKey, key }: KeyboardEvent): boolean {
  const inField = target instanceof Element && target.closest('input, textarea, select, dialog')
  const turnedOff = key.length === 1 && !settings.letterKeys.value
  const inSheet = document.querySelector('dialog[open]')
  return Boolean(inField ?? inSheet) || ctrlKey || metaKey || altKey || turnedOff
}
