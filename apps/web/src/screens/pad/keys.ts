import { letterOf } from '../../device/letter.ts'
import { settings } from '../../device/settings.svelte.ts'
import { sheets } from '../../ui/sheets.svelte.ts'

interface KeyActions {
  digit: (digit: number) => unknown
  erase: () => unknown
  takeOver?: () => unknown
  press?: (move: 'bust' | 'roll' | 'bank') => unknown
}

function actionOf(event: KeyboardEvent, { digit, erase, takeOver, press }: KeyActions) {
  const { key, code, target } = event
  const isIn = (selector: string) => target instanceof Element && target.closest(selector) !== null
  if (key === 'Enter')
    return isIn('a, button:not([aria-pressed=true])') ? undefined : () => press?.('bank')
  // By place as well, for keyboards whose top row needs Shift for its digits.
  const number = /^\d$/.exec(key)?.[0] ?? /^Digit(\d)$/.exec(code)?.[1]
  if (isIn('input') && (number !== undefined || key === 'Backspace')) return undefined
  if (key === 'Backspace') return erase
  if (!settings.letterKeys.value) return undefined
  if (number !== undefined) return () => digit(Number(number))
  const letters: Record<string, (() => unknown) | undefined> = {
    x: () => press?.('bust'),
    r: () => press?.('roll'),
    b: () => press?.('bank'),
    t: takeOver,
  }
  return letters[letterOf(event)]
}

/** Acts on a key, unless a sheet covers `root`. */
export function pressKey(event: KeyboardEvent, root: Element, actions: KeyActions): void {
  const sheet = root.closest('dialog')?.getAttribute('aria-labelledby') ?? undefined
  const isCovered = sheet !== sheets.open.at(-1)?.id
  if (isCovered || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return
  const action = actionOf(event, actions)
  if (!action) return
  event.preventDefault()
  if (!event.repeat) action()
}
