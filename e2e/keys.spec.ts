import { DESKTOP, expect, loadedDice, test } from './support/test.ts'

test('arrows point and hold, and Enter offers to stand only where that is allowed', async ({
  duel,
}) => {
  const dice = loadedDice([
    [2, 1, 3, 5, 3],
    [4, 4, 4, 6],
  ])
  const { ana, jonas } = await duel({ rules: 'tenk', screen: DESKTOP, dice })
  await ana.keys('Enter')
  await expect(ana.die(2)).toHaveAccessibleName('Die 2: 1')
  await ana.keys(
    'ArrowRight',
    'ArrowRight',
    'ArrowUp',
    'ArrowUp',
    'ArrowRight',
    'ArrowRight',
    'ArrowUp',
  )
  await expect(ana.held).toHaveCount(2)
  await ana.keys('ArrowDown', 'ArrowLeft')
  await expect(ana.die(3)).toBeFocused()
  await ana.keys('Enter')

  await expect(ana.die(2)).toHaveAccessibleName('Die 2: 1, waiting')
  await ana.keys('ArrowRight', 'ArrowRight')
  await expect(ana.die(3)).toBeFocused()
  await ana.keys('ArrowUp', 'Enter')
  await expect(ana.page.getByRole('main')).toContainText('Roll or stand?')
  const marks = ana.page.getByRole('group', { name: 'Dice' })
  await expect(marks).toHaveText(/^1\s+HOLD\s+WAIT\s+3\s+HOLD\s+4\s+HOLD\s+5\s+ROLL$/, {
    useInnerText: true,
  })
  const labels = ana.page.getByRole('term')
  await expect(labels).toHaveText(['ROLL', 'HAND', 'TABLE'], { useInnerText: true })
  await expect(ana.figures).toHaveText(['400', '500', '0'])
  await ana.expectAccessible()
  await expect(ana.roll).toBeFocused()
  await ana.keys('ArrowDown')
  await expect(ana.page.getByRole('main')).not.toContainText('Roll or stand?')
  await ana.keys('Enter', 'ArrowRight', 'Enter')
  await expect(jonas.rows('Scores').first()).toContainText('500')
  await expect(jonas.heading('Your turn')).toBeVisible()
})

test('digits toggle, R rolls, B and S bank, D repeats, and ? lists them', async ({ duel }) => {
  const dice = loadedDice([
    [1, 1, 1, 5, 2],
    [6, 6, 6, 6, 2],
  ])
  const { ana, jonas } = await duel({ screen: DESKTOP, dice })
  await ana.keys('r')
  await expect(ana.die(4)).toHaveAccessibleName('Die 4: 5')
  await ana.keys('1', '2', '3', '4', '4', '6', 'd')
  await expect(ana.said.last()).toContainText(
    'Die 3: 1, kept. Die 4: 5. Die 5: 2. 1,000 this turn.',
  )
  await ana.button('Keep all that score').focus()
  await ana.keys('Enter')
  await expect(ana.held).toHaveCount(4)
  await expect(ana.roll).toBeFocused()
  await expect(ana.page.getByRole('main')).not.toContainText('Roll or stand?')
  await ana.keys('4', 'B')
  await expect(jonas.roll).toBeEnabled()
  await jonas.keys('R')
  await expect(jonas.die(1)).toHaveAccessibleName('Die 1: 6')
  await jonas.keys('2', 's')
  await expect(ana.rows('Scores')).toHaveText([/1,000/, /1,200/])

  await ana.keys('?')
  await expect(ana.sheet).toContainText('Move the pointer over the dice')
  await ana.press(ana.sheet.getByRole('switch', { name: 'Letter and number keys' }))
  await ana.keys('Escape', 'r', '?')
  await expect(ana.roll).toBeEnabled()
  await expect(ana.die(1)).toHaveAccessibleName(/not thrown yet/)
})

test('no key fires while typing, and Backspace quits only after Y', async ({ duel }) => {
  const { ana, jonas } = await duel({ screen: DESKTOP })
  await ana.page.getByLabel('Message').focus()
  await ana.keys('r', 'b', '1', '?', 'x', 'Backspace', 'ArrowLeft', 'Enter')
  await expect(jonas.said.last()).toHaveText('Ana: rb1?')
  await expect(ana.die(1)).toHaveAccessibleName(/not thrown yet/)
  await expect(ana.sheet).toBeHidden()

  await ana.keys('Shift+Tab', 'Backspace')
  await expect(ana.heading('Quit as Ana?')).toBeVisible()
  await ana.keys('r', 'n')
  await expect(ana.sheet).toBeHidden()
  await expect(ana.die(1)).toHaveAccessibleName(/not thrown yet/)
  // Both keys come in one task, before any sheet can be drawn. The R must not roll.
  await ana.page.evaluate(() => {
    for (const key of ['Backspace', 'r', 'y']) {
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }))
    }
  })
  await expect(jonas.rows('Standings')).toHaveText([/Jonas/, /Ana\s*left/])
})

test('the keys play under a Russian layout, after the chat box and after a sheet', async ({
  duel,
}) => {
  const dice = loadedDice([
    [1, 1, 1, 5, 2],
    [1, 5, 2, 2, 4],
  ])
  const { ana, jonas } = await duel({ screen: DESKTOP, dice })
  const keyboard = await ana.page.context().newCDPSession(ana.page)
  const type = (key: string, code: string) =>
    keyboard.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code })

  await ana.page.getByLabel('Message').fill('Gleich')
  await ana.keys('Escape')
  await type('к', 'KeyR')
  await expect(ana.die(4)).toHaveAccessibleName('Die 4: 5')
  await expect(ana.page.getByLabel('Message')).toHaveValue('Gleich')
  await type('ф', 'KeyA')
  await expect(ana.held).toHaveCount(4)

  await ana.press('Menu')
  await expect(ana.sheet).toBeVisible()
  await ana.keys('Escape')
  await expect(ana.sheet).toBeHidden()
  await ana.keys('Enter')
  await expect(ana.page.getByRole('main')).toContainText('Roll or stand?')
  await type('и', 'KeyB')
  await expect(jonas.rows('Scores').first()).toContainText('1,050')
  await expect(ana.page.getByRole('table')).toContainText('1,050')
})
