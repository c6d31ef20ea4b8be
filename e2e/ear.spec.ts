import { expect, loadedDice, test } from './support/test.ts'

test('a screen reader hears what scores and what a decision needs, and can ask again', async ({
  duel,
}) => {
  const { ana } = await duel({
    dice: loadedDice([
      [1, 5, 2, 3, 3],
      [4, 4, 4, 2],
    ]),
  })
  const heard = ana.said.last()
  await ana.keys('k')
  await expect(heard).toHaveText('Nothing to keep.')
  await ana.press(ana.roll)
  await expect(heard).toHaveText('Ana throws 1, 5, 2, 3, 3. Scoring: One 1 + One 5 · 150.')
  const keeps = [
    '3 ways to keep.',
    'Dice 1 and 2: One 1 + One 5 · 150. Three dice left, 28% bust.',
    'Die 1: One 1 · 100. Four dice left, 16% bust.',
    'Die 2: One 5 · 50. Four dice left, 16% bust.',
  ].join(' ')
  await ana.keys('k')
  await expect(heard).toHaveText(keeps)
  await ana.keys('1')
  await expect(heard).toHaveText(
    'One 1 · 100. 100 this turn. Four dice left, 16% bust. You need 750.',
  )
  // In browse mode no key reaches the page, and a screen reader clicks instead.
  await ana.button('List the possible keeps').dispatchEvent('click')
  await expect(heard).toHaveText(keeps)

  await ana.press(ana.roll)
  const decision = '500 this turn. One die left, 67% bust. You need 750.'
  await expect(heard).toHaveText(`Ana throws 4, 4, 4, 2. Kept: Three 4s · 400. ${decision}`)
  await ana.button('Say the dice and scores').dispatchEvent('click')
  await expect(heard).toHaveText(
    'Your turn. Die 1: 1, kept. Die 2: 4, kept. Die 3: 4, kept. Die 4: 4, kept. Die 5: 2. ' +
      `${decision} Ana 0. Jonas 0.`,
  )
})

test('in brief, a screen reader hears only how the turns of others end', async ({ duel }) => {
  const { ana, jonas } = await duel({
    rules: 'tavern',
    dice: loadedDice([
      [1, 2, 2, 3, 4, 6],
      [5, 2, 2, 3, 4],
      [2, 2, 2, 3, 4, 6],
    ]),
  })
  await jonas.keys('?')
  await expect(jonas.sheet).toContainText('NVDA+Space')
  await jonas.press(jonas.sheet.getByRole('switch', { name: /only the results/ }))
  await jonas.choose('Close')
  for (const control of [ana.roll, ana.roll, ana.bank]) await ana.press(control)
  await jonas.press(jonas.roll)
  await expect(jonas.said.last()).toContainText('Banking takes the lead.')
  expect(
    (await jonas.said.allTextContents()).filter((line) => /^Ana (throws|keeps|banked)/.test(line)),
  ).toEqual(['Ana banked 150. Score 150. Your turn.'])
})
