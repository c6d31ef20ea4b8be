import { PRESET_NAMES, PRESET_TURNS, PRESETS, type RuleSet } from '@tenk/rules'
import { expect, test } from './support/test.ts'

test('the host edits every rule, all see what differs, and the device remembers', async ({
  serve,
  device,
  guest,
}) => {
  const app = await serve()
  const [ana, jonas] = [await device(), await device()]
  const link = await ana.startTable(app.url, 'Ana')
  await jonas.join(link, 'Jonas')
  await expect(jonas.button('Change the rules')).toBeHidden()

  await ana.press('Change the rules')
  await ana.choose('Make your own')
  await expect(ana.sheet.getByRole('textbox', { name: 'Three pairs' })).toBeHidden()
  for (const name of ['6', '300', 'More: Smallest bank', 'Less: Straight']) await ana.choose(name)
  await ana.press(ana.sheet.getByLabel('Extra dice add nothing'))
  for (const toggle of await ana.sheet.getByRole('switch').all()) await ana.press(toggle)
  const typed = {
    'Score to win': '5k',
    'Points to get on the board': '350',
    'Full house bonus': '',
    'Long straight': '3.000',
    'Three pairs': '750',
    'Two triples': '2,500',
    'Four and a pair': '1 500',
  }
  for (const [name, value] of Object.entries(typed)) {
    await ana.sheet.getByRole('textbox', { name }).fill(value)
  }
  await ana.choose('Use these rules')

  const differences = jonas.page.getByRole('list', { name: 'House rules' }).getByRole('listitem')
  await expect(differences).toHaveCount(Object.keys(PRESETS.classic).length)
  await expect(differences).toContainText(['Score to win: 5,000 (Classic: 10,000)'])
  await jonas.press(/^Classic · House rules/)
  await expect(jonas.sheet.getByRole('listitem')).toContainText([
    /Three pairs\s*750/,
    'The goal is a score of 5,000.',
    'Every bank must be at least 50.',
    'you must roll them all again',
  ])
  const wanted: RuleSet = {
    dice: 6,
    target: 5000,
    opening: 350,
    stopBelowOpening: false,
    minimumBank: 50,
    tripleOnes: 300,
    extraOfAKind: 'flat',
    fiveOfAKindWins: false,
    straight: 750,
    fullHouseBonus: 0,
    longStraight: 3000,
    threePairs: 750,
    twoTriples: 2500,
    fourAndPair: 1500,
    mustRollHotDice: true,
    finalRound: true,
  }
  expect((await guest(link)).state.room?.rules).toEqual(wanted)
  expect((await guest(await ana.startTable(app.url, 'Ana'))).state.room?.rules).toEqual(wanted)
})

test('the editor changes no number unannounced, and loses no edit', async ({ serve, device }) => {
  const ana = await device()
  const link = await ana.startTable((await serve()).url, 'Ana')
  await ana.press('Change the rules')
  await ana.choose('Make your own')
  const target = ana.sheet.getByRole('textbox', { name: 'Score to win' })
  const smallest = ana.sheet.getByRole('textbox', { name: 'Smallest bank' })
  await expect(target).toHaveAccessibleDescription('1,000 to 20,000')

  await target.fill('25000')
  await ana.page.goBack()
  await ana.choose('No')
  await smallest.fill('35')
  await ana.choose('Use these rules')
  await expect(ana.sheet.getByRole('alert')).toHaveText([
    'It must be from 1,000 to 20,000.',
    'Points go in steps of 50.',
  ])
  await expect(target).toBeFocused()
  await expect(target).toHaveValue('25000')
  await ana.expectAccessible()
  await ana.choose('Use 50')
  await target.fill('lots')
  await expect(ana.sheet.getByRole('alert')).toContainText('That is not a number of points.')
  await target.fill('2,5k')

  await ana.settled()
  await ana.page.touchscreen.tap(180, 5)
  await ana.choose('No')
  await ana.keys('?')
  await ana.doubleTap('Use these rules')
  await expect(ana.page.getByRole('list', { name: 'House rules' })).toHaveText(
    /Score to win: 2,500.*Smallest bank: 50/,
  )
  await expect(ana.button(/^Start the game/)).toBeVisible()
  await expect(ana.page).toHaveURL(link)
})

test('house rules that the release remembered stay a choice beside the presets', async ({
  serve,
  device,
}) => {
  const app = await serve()
  const ana = await device()
  await ana.page.goto(app.url)
  await ana.page.evaluate(() =>
    localStorage.setItem('tenk.rules', '{"preset":"tenk","target":3000}'),
  )
  await ana.startTable(app.url, 'Ana')
  const chosen = ana.sheet.getByRole('button', { pressed: true })
  await ana.press('Change the rules')
  await ana.press(chosen)
  await expect(chosen).toHaveText('House rules TenK · Score to win: 3,000')
  await ana.choose(/^TenK/)
  await expect(ana.page.getByText('5 dice · to 10,000')).toBeVisible()
  await ana.settled()

  await ana.startTable(app.url, 'Ana')
  await ana.press('Change the rules')
  await expect(chosen).toContainText(/^TenK/)
  await ana.choose(/^House rules/)
  await expect(ana.page.getByText('5 dice · to 3,000')).toBeVisible()
  await ana.press('Change the rules')
  await ana.choose('Edit')
  await ana.choose('More: Score to win')
  await ana.choose('Use these rules')
  await ana.press('Change the rules')
  await expect(ana.button(/^House rules/)).toHaveText([/TenK · Score to win: 4,000$/])
})

test('rare rules unfold, an endless game is warned of, and named rules go by link', async ({
  serve,
  device,
  guest,
}) => {
  const app = await serve()
  const [ana, jonas] = [await device(), await device()]
  await ana.startTable(app.url, 'Ana')
  await ana.press('Change the rules')
  await expect(ana.sheet.getByRole('listitem')).toHaveText(PRESET_NAMES.map(() => /about \d+ min/))
  await ana.choose('Make your own')
  const field = (name: string) => ana.sheet.getByRole('textbox', { name })
  const length = ana.sheet.getByRole('status')
  await expect(length).toHaveText(`A game takes about ${PRESET_TURNS.classic} turns each.`)
  await expect(field('Third bust in a row')).toBeHidden()
  await ana.press(ana.sheet.getByText('More rules'))
  await expect(ana.sheet.getByRole('switch', { name: 'Equal turns for all' })).toBeHidden()
  await ana.press(ana.sheet.getByRole('switch', { name: 'Five of a kind wins at once' }))
  for (const name of ['Third bust in a row', 'Smallest bank']) await field(name).fill('1000')
  await expect(length).toContainText('may hardly ever end')
  await field('Smallest bank').fill('')
  await field('Name').fill('Oma & Opa')
  await ana.expectAccessible()
  await ana.choose('Use these rules')
  await ana.press('Rules')
  await ana.choose('Copy link')
  const link = await field('Link').inputValue()

  await jonas.page.goto(link.slice(0, -3))
  await expect(jonas.sheet).toContainText('Part of the link is missing.')
  await jonas.choose('Close')
  await expect(jonas.page).toHaveURL(app.url)
  await jonas.press('Have a code?')
  await jonas.sheet.getByRole('textbox').fill(`${link}.`)
  await jonas.choose('Go to the table')
  await expect(jonas.heading('Oma & Opa')).toBeVisible()
  await jonas.expectAccessible()
  await jonas.choose('Start a table with these rules')
  await jonas.press('Change the rules')
  expect((await guest(jonas.page.url())).state.room?.rules).toEqual({
    ...PRESETS.classic,
    fiveOfAKindWins: false,
    bustPenalty: 1000,
  })
  await expect(jonas.sheet.getByRole('button', { pressed: true })).toContainText('Oma & Opa')

  await jonas.choose(/^Zilch/)
  await jonas.press('Change the rules')
  for (const name of ['Edit', 'Delete']) await jonas.choose(name)
  await expect(jonas.heading('Delete these house rules?')).toBeVisible()
  await jonas.choose('Delete')
  await expect(jonas.sheet.getByRole('listitem')).toHaveCount(PRESET_NAMES.length)
})

test('house rules for playing the computer are one tap past the cards, and are kept', async ({
  serve,
  device,
  guest,
}) => {
  const app = await serve()
  const ana = await device()
  await ana.page.goto(`${app.url}computer`)
  await expect(ana.button(/^Quick/)).toHaveAttribute('aria-pressed', 'true')
  await ana.press('Other rules')
  await ana.choose(/^Dix mille/)
  await ana.press(/^Dix mille/)
  await ana.choose('Make your own')
  await ana.sheet.getByRole('textbox', { name: 'Bust with all the dice' }).fill('')
  await ana.choose('Use these rules')
  await expect(ana.button(/^Dix mille · House rules/)).toHaveAttribute('aria-pressed', 'true')
  await ana.expectAccessible()

  await ana.page.reload()
  await ana.press(/^Play \w+$/)
  await expect(ana.rows('Scores')).toHaveCount(2)
  const { room } = (await guest(ana.page.url())).state
  expect(room?.rules).toEqual({ ...PRESETS.dixMille, blankPenalty: undefined })
})
