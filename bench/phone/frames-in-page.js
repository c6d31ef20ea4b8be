// Runs in a game for one. It keeps all that scores and never banks, so the stakes get high too.

/** Kept dice are still on their way, and a bust or hot dice are being shown. */
const AFTER_LANDING_MS = 400

const nextFrame = () => new Promise(requestAnimationFrame)
const pause = () => new Promise((resolve) => setTimeout(resolve, 100))
const find = (selector) => document.querySelector(selector)

/** The lengths of the frames from a tap on Roll until shortly after the dice have landed. */
async function framesOfThrow(roll) {
  const frames = []
  let last = await nextFrame()
  roll.click()
  for (let moved = last; last - moved < AFTER_LANDING_MS;) {
    const now = await nextFrame()
    frames.push(now - last)
    last = now
    if (find('[data-motion]')) moved = now
  }
  return frames
}

globalThis.framesOfThrows = async (count) => {
  while (!find('[data-cube]')) await pause()
  const throws = []
  while (throws.length < count) {
    await pause()
    if (find('[aria-pressed=false][aria-disabled=false]'))
      dispatchEvent(new KeyboardEvent('keydown', { key: 'a', code: 'KeyA' }))
    await pause()
    const roll = find('[data-control=roll][aria-disabled=false]')
    if (roll) throws.push(await framesOfThrow(roll))
  }
  return throws.flat()
}
