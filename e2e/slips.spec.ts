import { DESKTOP, expect, loadedDice, newTable, test } from './support/test.ts'
import { tour, tourServer } from './support/tour.ts'

/** Runs in the page. Notes each control that a tap gets through to. */
function notePresses(): void {
  const pressed = new Set<Element>()
  Object.assign(window, { pressed })
  const note = ({ target, detail }: MouseEvent) => {
    const control = (target as Element).closest('button, a, input, select, summary')
    if (detail > 0 && control) pressed.add(control)
  }
  document.addEventListener('click', note, true)
}

test('no double tap, on any screen or sheet, acts on the next', async ({
  serve,
  device,
  guest,
}) => {
  const ana = await device()
  await ana.page.addInitScript(notePresses)
  let steps = 0
  await tour(ana, (await serve(tourServer())).url, guest, async (control, shows) => {
    await ana.page.evaluate('pressed.clear()')
    await ana.doubleTap(control, [120, 200, 300][steps++ % 3])
    await expect(shows).toBeVisible()
    expect(await ana.page.evaluate('pressed.size'), `Controls pressed by ${control}`).toBe(1)
  })
})

test('a double click, a repeated Enter and a tap on what has only just appeared do nothing', async ({
  duel,
  guest,
}) => {
  const { ana, jonas, link } = await duel({ screen: DESKTOP, dice: loadedDice([[1, 1, 1, 2, 3]]) })
  const watcher = await guest(link)
  await ana.menu()
  const chat = ana.sheet.getByRole('switch', { name: 'Show chat' })
  await ana.doubleTap(chat)
  await expect(chat).not.toBeChecked()
  await ana.doubleTap(ana.sheet.getByRole('button', { name: 'End the game' }))
  await expect(ana.heading('End the game?')).toBeVisible()
  await ana.choose('No')

  await ana.sheet.getByRole('button', { name: 'Quit' }).focus()
  await ana.settled()
  await ana.page.keyboard.down('Enter')
  await expect(ana.heading('Quit as Ana?')).toBeVisible()
  await ana.settled()
  await ana.page.keyboard.down('Enter')
  await ana.page.keyboard.up('Enter')
  await expect(ana.heading('Quit as Ana?')).toBeVisible()
  await ana.keys('Escape', 'Escape')

  // The sheet was opened by the mouse, so Enter is the game's again.
  await ana.keys('Enter')
  await expect(ana.die(1)).toHaveAccessibleName(/Die 1: 1/)
  await expect(ana.sheet).toBeHidden()

  // No finger is quick enough to be sure of this moment, so the page makes the click.
  await ana.page.evaluate(() => {
    new MutationObserver((_, observer) => {
      const rematch = [...document.querySelectorAll('button')].find((it) =>
        it.innerText.startsWith('Rematch'),
      )
      if (!rematch) return
      observer.disconnect()
      const click = new MouseEvent('click', { bubbles: true, cancelable: true, detail: 1 })
      Object.assign(window, { ignored: !rematch.dispatchEvent(click) })
    }).observe(document.body, { subtree: true, childList: true })
  })
  await jonas.menu('Quit')
  await expect(jonas.heading('Quit as Jonas?')).toBeVisible()
  await jonas.choose('Quit')
  await expect.poll(() => ana.page.evaluate('window.ignored')).toBe(true)
  expect(watcher.state.room?.phase).toBe('over')
})

test('Back closes the top sheet, and nothing closes a sheet with edits unasked', async ({
  serve,
  device,
}) => {
  const app = await serve()
  const link = await newTable(app.url)
  const ana = await device()
  const { page } = ana
  const back = () => page.evaluate(() => history.back())
  await page.goto(app.url)
  await ana.join(link, 'Ana')
  await ana.menu('Quit')
  await expect(page.getByRole('dialog')).toHaveCount(2)
  for (const left of [1, 0]) {
    await back()
    await expect(page.getByRole('dialog')).toHaveCount(left)
  }

  await ana.press('Change the rules')
  await ana.choose('Make your own')
  const field = ana.sheet.getByRole('textbox').or(ana.sheet.getByRole('spinbutton')).first()
  await field.fill('5000')
  const tapAbove = () => page.touchscreen.tap(180, 8)
  for (const leave of [back, tapAbove, () => ana.keys('Escape'), () => ana.choose('Close')]) {
    await ana.settled()
    await leave()
    await expect(ana.heading('Discard your changes?')).toBeVisible()
    await ana.choose('No')
    await expect(field).toHaveValue(/5,?000/)
  }
  await back()
  await ana.choose('Discard')
  await expect(ana.heading('Choose the rules')).toBeVisible()
  await ana.settled()
  await back()
  await expect(ana.sheet).toBeHidden()

  // Neither a closed sheet nor one lost to a reload leaves a step for Back.
  await ana.press('Menu')
  await expect(ana.sheet).toBeVisible()
  await page.reload()
  await expect(ana.heading('Invite')).toBeVisible()
  await expect.poll(() => page.evaluate('history.state')).toBeNull()
  await page.goBack()
  await expect(page).toHaveURL(app.url)
})
