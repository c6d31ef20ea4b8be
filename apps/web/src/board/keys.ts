import { letterOf } from '../device/letter.ts'
import { settings } from '../device/settings.svelte.ts'
import type { DieProps } from './props.ts'

/** What the keys can do to a board. */
export interface KeyActions {
  /** The arrows choose between the two buttons: after Enter has confirmed a hold, or at an offer. */
  readonly deciding: boolean
  /** Holds or releases a die; without `holding`, whichever it is not now. */
  toggle(at: number, holding?: boolean): void
  keepAll(): void
  roll(): void
  bank(): void
  takeOver(): void
  confirmHold(): void
  reconsider(): void
  sayTable(): void
  sayKeeps(): void
}

function isScrolling({ target, key }: KeyboardEvent): boolean {
  const inList = target instanceof Element && target.matches('.scrolls')
  return inList && target.scrollHeight > target.clientHeight && /Up|Down/.test(key)
}

// The pointer is the browser's focus, so a screen reader follows it with no help.
export const focus = (name: string | number) =>
  document.querySelector<HTMLElement>(`[data-control="${name}"]`)?.focus()
export const focused = () => document.activeElement?.getAttribute('data-control')

/** Moves the pointer among the dice in play, and gives the position that it lands on. */
function point(dice: DieProps[], by: -1 | 0 | 1): number {
  const inPlay = dice.flatMap(({ state }, at) => (state === 'waiting' ? [] : at))
  const now = inPlay.findIndex((at) => String(at) === focused())
  const at = inPlay.at(now < 0 ? Math.min(by, 0) : (now + by) % inPlay.length) ?? 0
  focus(at)
  return at
}

type Action = (() => void) | undefined

function actionOf(event: KeyboardEvent, dice: DieProps[], actions: KeyActions): Action {
  const { key, code } = event
  const { deciding } = actions
  // By place as well, for keyboards whose top row needs Shift for its digits.
  const at = Number(/^[1-6]$/.test(key) ? key : /^Digit([1-6])$/.exec(code)?.[1]) - 1
  if (at < dice.length) {
    return () => {
      focus(at)
      actions.toggle(at)
    }
  }
  switch (letterOf(event)) {
    case 'arrowleft':
      return () => (deciding ? focus('roll') : point(dice, -1))
    case 'arrowright':
      return () => (deciding ? focus('bank') : point(dice, 1))
    case 'arrowup':
    case 'arrowdown':
    case 'escape':
      if (!deciding && key === 'Escape') return undefined
      return () => {
        const pointed = point(dice, 0)
        if (deciding) actions.reconsider()
        else actions.toggle(pointed, key === 'ArrowUp')
      }
    case 'enter': {
      // The focus stays on Bank after a bank, where Enter should start the next turn.
      const isThrown = dice.some(({ face }) => face !== null)
      const onButton = focused() === 'roll' || (focused() === 'bank' && (isThrown || deciding))
      const onOther = !focused() && document.activeElement?.matches('a, button')
      if (onButton || onOther) return undefined
      return () => {
        actions.confirmHold()
        focus('roll')
      }
    }
    case 'a':
      return () => actions.keepAll()
    case 'd':
      return () => actions.sayTable()
    case 'k':
      return () => actions.sayKeeps()
    case 'r':
      return () => actions.roll()
    case 't':
      return () => actions.takeOver()
    case 'b':
    case 's':
      return () => actions.bank()
    default:
      return undefined
  }
}

/** The keys of TenK, and a few more. */
export function pressKey(event: KeyboardEvent, dice: DieProps[], actions: KeyActions): void {
  if (isTyping(event) || isScrolling(event)) return
  // A key held down must not play on into the next throw.
  if (event.repeat && event.key === 'Enter') return event.preventDefault()
  const action = actionOf(event, dice, actions)
  if (!action) return
  event.preventDefault()
  if (!event.repeat || event.key.startsWith('Arrow')) action()
}

/** Whether a key belongs to a text field, a dialog or the browser, and so not to the game. */
export function isTyping({ target, ctrlKey, metaKey, altKey, key }: KeyboardEvent): boolean {
  const inField = target instanceof Element && target.closest('input, textarea, select')
  const turnedOff = key.length === 1 && !settings.letterKeys.value
  // A sheet with a board of its own leaves the keys to that.
  const sheets = [...document.querySelectorAll('dialog[open]')]
  const inSheet = sheets.some((sheet) => !sheet.querySelector('[data-dice-area]'))
  return Boolean(inField) || inSheet || ctrlKey || metaKey || altKey || turnedOff
}
