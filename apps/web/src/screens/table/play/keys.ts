import { positionsInPlay } from '@tenk/rules'
import { settings } from '../../../device/settings.svelte.ts'
import { unseat } from '../../../session/seat-actions.ts'
import { announcer } from '../../../ui/announcer.svelte.ts'
import { sheets } from '../../../ui/sheets.svelte.ts'
import { recap } from '../../../session/narration.ts'
import type { Turn } from '../../../session/turn.svelte.ts'

/** Whether a key belongs to a text field, a dialog or the browser, and so not to the game. */
export function isTyping({ target, ctrlKey, metaKey, altKey, key }: KeyboardEvent): boolean {
  const inField = target instanceof Element && target.closest('input, textarea, select, dialog')
  const turnedOff = key.length === 1 && !settings.letterKeys.value
  return Boolean(inField) || sheets.open.length > 0 || ctrlKey || metaKey || altKey || turnedOff
}

function isScrolling({ target, key }: KeyboardEvent): boolean {
  const inList = target instanceof Element && target.matches('.scrolls')
  return inList && target.scrollHeight > target.clientHeight && /Up|Down/.test(key)
}

// The pointer is the browser's focus, so a screen reader follows it with no help.
const control = (name: string | number) =>
  document.querySelector<HTMLElement>(`[data-control="${name}"]`)
const focused = () => document.activeElement?.getAttribute('data-control')

function point(turn: Turn, by: -1 | 0 | 1): number {
  const inPlay = positionsInPlay(turn.rules.dice, turn.game.waiting)
  const now = inPlay.findIndex((at) => String(at) === focused())
  const at = inPlay.at(now < 0 ? Math.min(by, 0) : (now + by) % inPlay.length) ?? 0
  control(at)?.focus()
  return at
}

function enter(turn: Turn): void {
  turn.confirmHold()
  control('roll')?.focus()
}

function quit({ player, session }: Turn): void {
  const quitter = player?.own ? player : session.own[0]
  if (quitter) void unseat(session, quitter)
}

function actionOf(turn: Turn, { key, code }: KeyboardEvent): (() => void) | undefined {
  const { deciding } = turn.draft
  // By place as well, for keyboards whose top row needs Shift for its digits.
  const place = Number(/^[1-6]$/.test(key) ? key : /^Digit([1-6])$/.exec(code)?.[1])
  if (place <= turn.rules.dice) {
    return () => {
      control(place - 1)?.focus()
      turn.toggle(place - 1)
    }
  }
  switch (key.toLowerCase()) {
    case 'arrowleft':
      return () => (deciding ? control('roll')?.focus() : point(turn, -1))
    case 'arrowright':
      return () => (deciding ? control('bank')?.focus() : point(turn, 1))
    case 'arrowup':
    case 'arrowdown':
    case 'escape':
      if (!deciding && key === 'Escape') return undefined
      return () => {
        const at = point(turn, 0)
        if (deciding) turn.reconsider()
        else turn.toggle(at, key === 'ArrowUp')
      }
    case 'enter': {
      const onButton = focused() === 'roll' || (focused() === 'bank' && !turn.fresh)
      const elsewhere = !focused() && document.activeElement?.matches('a, button')
      return onButton || elsewhere ? undefined : () => enter(turn)
    }
    case 'r':
      return () => turn.roll()
    case 'b':
    case 's':
      return () => turn.bank()
    case 'd':
      return () => announcer.announce(recap(turn.session, turn.game))
    case 'backspace':
      return () => quit(turn)
    default:
      return undefined
  }
}

/** The keys of TenK, and a few more. */
export function pressKey(turn: Turn, event: KeyboardEvent): void {
  if (isTyping(event) || isScrolling(event)) return
  // A key held down must not play on into the next throw.
  if (event.repeat && event.key === 'Enter') return event.preventDefault()
  const action = actionOf(turn, event)
  if (!action) return
  event.preventDefault()
  if (!event.repeat || event.key.startsWith('Arrow')) action()
}
