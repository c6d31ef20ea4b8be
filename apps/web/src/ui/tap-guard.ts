// A tap meant for one screen never acts on the next. Controls that have only just appeared, or been
// uncovered by a sheet, carry `data-settling` and ignore taps. What changes inside an element marked
// `data-fast` is exempt, so that dice can be played as fast as fingers move.

/** Longer than the gap in a double tap, and shorter than it takes to read and aim. */
const SETTLE_MS = 400
/** How far apart the two touches of a double tap may land. */
const SAME_SPOT_PX = 24
const CONTROLS = 'button, a, input, select, textarea, summary, label, dialog'

const timers = new WeakMap<Element, Animation>()

function settle(element: Element): void {
  timers.get(element)?.cancel()
  element.setAttribute('data-settling', '')
  // An empty animation is a timer that starts when the element is drawn, however slow the phone.
  const timer = element.animate(null, SETTLE_MS)
  timer.onfinish = () => element.removeAttribute('data-settling')
  timers.set(element, timer)
}

const holds = (node: Node, selector: string): node is Element =>
  node instanceof Element && (node.matches(selector) || node.querySelector(selector) !== null)

function noteChange({ target, addedNodes, removedNodes }: MutationRecord): void {
  if ([...removedNodes].some((node) => holds(node, 'dialog'))) settle(document.body)
  const parent = target instanceof Element ? target : target.parentElement
  if (!parent || parent.closest('[data-fast]')) return
  for (const node of addedNodes) if (holds(node, CONTROLS)) settle(node)
  // An alert whose words change is a new question, even if its buttons stay.
  const alert = parent.closest('[role=alert]')
  if (alert && holds(alert, CONTROLS)) settle(alert)
}

const around = ({ target }: Event, selector: string) =>
  target instanceof Element ? target.closest(selector) : null

function swallow(event: Event): void {
  event.preventDefault()
  event.stopImmediatePropagation()
}

let lastTap: { control: Element | null; x: number; y: number; at: number } | undefined
let lastKey: KeyboardEvent | undefined
/** The press that is under way began too early, even if it ends late enough. */
let early = false

/** The first tap moved the page about, and the second has landed on another control. */
function hasSlipped(event: MouseEvent): boolean {
  if (!lastTap?.control || event.timeStamp - lastTap.at > SETTLE_MS) return false
  const near = Math.hypot(event.pageX - lastTap.x, event.pageY - lastTap.y) < SAME_SPOT_PX
  const fast = around(event, '[data-fast]')?.contains(lastTap.control)
  return near && !fast && around(event, CONTROLS) !== lastTap.control
}

function onPointerDown(event: PointerEvent): void {
  lastKey = undefined
  early = around(event, '[data-settling]') !== null || hasSlipped(event)
}

function onClick(event: MouseEvent): void {
  // A click that a key or a script made has no count.
  if (event.detail === 0) return
  if (early || around(event, '[data-settling]')) return swallow(event)
  const { pageX: x, pageY: y, timeStamp: at } = event
  lastTap = { control: around(event, CONTROLS), x, y, at }
  // The second half of a double tap would turn it back.
  if (lastTap.control?.matches('[role=switch]')) settle(lastTap.control)
}

/** Enter or Space, held down or pressed again, does not act on what the first press brought up. */
function onKeyDown(event: KeyboardEvent): void {
  const presses = event.key === 'Enter' || (event.key === ' ' && !around(event, 'input, textarea'))
  if (presses && lastKey?.key === event.key && lastKey.target !== event.target) {
    const nowhere = event.target === document.body
    const settling = nowhere
      ? document.querySelector('[data-settling]')
      : around(event, '[data-settling]')
    if (event.repeat || settling) return swallow(event)
  }
  lastKey = event
}

export const usedPointerLast = () => lastTap !== undefined && lastKey === undefined

/** Call once, before anything else listens. */
export function guardTaps(): void {
  const changes = { subtree: true, childList: true, characterData: true }
  new MutationObserver((records) => records.forEach(noteChange)).observe(document.body, changes)
  addEventListener('pointerdown', onPointerDown, true)
  // This is the event that moves the focus and opens a list of options.
  addEventListener('mousedown', (event) => early && swallow(event), true)
  addEventListener('click', onClick, true)
  addEventListener('keydown', onKeyDown, true)
  // A list that has scrolled rightly has another control at the same spot.
  addEventListener('scroll', () => lastTap && (lastTap.control = null), true)
}
