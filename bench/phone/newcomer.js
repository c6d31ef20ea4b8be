// Runs in the page, and looks at a table as a newcomer would.

const isOn = (button) => button?.getAttribute('aria-disabled') === 'false'
const control = (name) => document.querySelector(`[data-control="${name}"]`)
const numberIn = (button) =>
  Number(/[\d,]+/.exec(button.querySelector('span').textContent)?.[0].replace(',', '') ?? 0)

/** A rule of thumb: bank a win, or anything with two dice left, and more the more dice there are. */
function wantsToBank() {
  const [points, dice] = [numberIn(control('bank')), numberIn(control('roll'))]
  return (
    /\bwins?\b/i.test(control('bank').textContent) ||
    points >= [0, 0, 0, 400, 1000, 2000, Infinity][dice]
  )
}

/** Null while there is nothing to do but watch. */
function nextControl() {
  if (document.querySelector('[data-motion]')) return null
  const keepAll = document.querySelector('button[aria-label="Keep all that score"]')
  if (keepAll && !isOn(control('roll')) && !isOn(control('bank'))) return keepAll
  if (isOn(control('bank')) && wantsToBank()) return control('bank')
  return isOn(control('roll')) ? control('roll') : null
}

/** Waits for something to tap, and gives its middle. Null once the game is over. */
globalThis.nextTap = async () => {
  for (;;) {
    await new Promise(requestAnimationFrame)
    if (!document.querySelector('[data-dice-area], [role=status] .spinner')) return null
    const next = nextControl()
    if (!next || next.closest('[data-settling]')) continue
    const { x, y, width, height } = next.getBoundingClientRect()
    return [x + width / 2, y + height / 2]
  }
}
