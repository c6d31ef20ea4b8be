// Runs in the page, before its own scripts. Playwright's locators would cost a slowed CPU too much.

/** When each label was first painted on a link, or a button that is on, in ms since the page was opened. */
const painted = new Map()

const buttons = () => [...document.querySelectorAll('a, button:not([aria-disabled=true])')]
const labelOf = (button) => button.textContent.trim()
const afterPaint = () =>
  new Promise((resolve) =>
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))),
  )

new MutationObserver(() => {
  for (const label of buttons().map(labelOf))
    if (!painted.has(label)) painted.set(label, afterPaint())
}).observe(document, { subtree: true, childList: true, characterData: true, attributes: true })

globalThis.whenShown = async (start) => {
  for (;;) {
    for (const [label, time] of painted) if (label.startsWith(start)) return time
    await new Promise((resolve) => setTimeout(resolve, 50))
  }
}

globalThis.press = (start) => {
  const time = performance.now()
  buttons()
    .find((button) => labelOf(button).startsWith(start))
    .click()
  return time
}
