// A browser makes no click of a touch that overlaps another. Inside an element marked `data-fast`,
// each such touch still presses its button, in the order in which the fingers came down.
import { tick } from 'svelte'

/** A finger that stays for longer is resting, and one that moves further is scrolling or zooming. */
const TAP = { ms: 700, px: 12 }

interface Tap {
  button: HTMLElement
  start: Touch
  at: number
  /** A die's state as the finger came down. */
  wasPressed: string | null
}

/** The fingers that are down and may yet be taps, by their identifiers, oldest first. */
const taps = new Map<number, Tap>()
/** There has been more than one finger since the screen was last untouched. */
let overlaps = false

function onStart({ touches, changedTouches, timeStamp: at }: TouchEvent): void {
  if (touches.length === changedTouches.length) taps.clear()
  overlaps = touches.length > 1
  for (const start of changedTouches) {
    const button = (start.target as Element).closest<HTMLElement>('[data-fast] button')
    if (!button || button.closest('[data-settling]')) continue
    taps.set(start.identifier, {
      button,
      start,
      at,
      wasPressed: button.getAttribute('aria-pressed'),
    })
  }
}

function onMove({ changedTouches }: TouchEvent): void {
  for (const { identifier, screenX, screenY } of changedTouches) {
    const start = taps.get(identifier)?.start
    if (start && Math.hypot(screenX - start.screenX, screenY - start.screenY) > TAP.px)
      taps.delete(identifier)
  }
}

/** A finger that lifts brings the earlier ones with it, so Bank never passes the die before it. */
async function onEnd(event: TouchEvent): Promise<void> {
  if (!overlaps) return
  const lifted = [...event.changedTouches]
  // A browser that does make a click would press the button twice.
  if (event.cancelable && (event.target as Element).closest('[data-fast] button'))
    event.preventDefault()
  const order = [...taps.keys()]
  const last = Math.max(...lifted.map(({ identifier }) => order.indexOf(identifier)))
  const due = [...taps].slice(0, last + 1)
  for (const [identifier] of due) taps.delete(identifier)
  for (const [, { button, at, wasPressed }] of due) {
    // One die of a set takes the others with it, and the second finger must not let them go.
    const isDone = button.getAttribute('aria-pressed') !== wasPressed
    if (event.timeStamp - at < TAP.ms && !isDone) button.click()
    await tick()
  }
}

export function allowOverlappingTaps(): void {
  addEventListener('touchstart', onStart, { passive: true })
  addEventListener('touchmove', onMove, { passive: true })
  addEventListener('touchend', (event) => void onEnd(event))
  addEventListener('touchcancel', () => taps.clear())
}
