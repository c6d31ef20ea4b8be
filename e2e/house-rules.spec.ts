import type { RulesChoice } from '@tenk/rules'
import type { Device } from './support/device.ts'
import { DESKTOP, expect, loadedDice, newTable, test as base, TV } from './support/test.ts'

interface Game {
  rules: RulesChoice
  /** Each throw's faces, such as '15234'. */
  throws: string[]
  /** Jonas shares Ana's device. Otherwise she plays alone. */
  rival?: boolean
  screen?: typeof DESKTOP
}

const test = base.extend<{ seat: (game: Game) => Promise<Device> }>({
  seat: ({ serve, device }, use) =>
    use(async ({ rules, throws, rival, screen }) => {
      const app = await serve({ dice: loadedDice(throws.map((it) => Array.from(it, Number))) })
      const ana = await device(screen)
      await ana.join(await newTable(app.url, rules), 'Ana')
      if (rival) await ana.addHere('Jonas')
      return ana
    }),
})

async function expectShown(device: Device, ...texts: string[]) {
  for (const text of texts) await expect(device.page.getByRole('main')).toContainText(text)
}

/** It is on the felt, and a screen reader has just been told. */
async function expectExplained(device: Device, text: string) {
  await expectShown(device, text)
  await expect(device.said.last()).toContainText(text)
}

async function keepAllAnd(device: Device, move: 'roll' | 'bank') {
  await device.keepAll()
  await device.press(device[move])
}

test('zilch: a throw with no score is kept, and the third bust is paid for, on the TV too', async ({
  seat,
  device,
}) => {
  const bust = ['123346', '23346']
  const ana = await seat({
    rules: { preset: 'zilch', target: 1000 },
    throws: ['223346', '123346', ...bust, ...bust, ...bust, '111234'],
  })
  const tv = await device(TV)
  await tv.page.goto(`${ana.page.url()}/tv`)
  await ana.start()
  await ana.press(ana.roll)
  await expectExplained(ana, 'Nothing scores, and that is worth 500.')
  for (const each of [ana, tv]) await expectShown(each, 'No score · 500', 'Hot dice!')
  await ana.press(ana.roll)
  await expect(ana.die(1)).toHaveAccessibleName('Die 1: 1')
  await keepAllAnd(ana, 'bank')

  for (const remark of ['1 bust', '2 busts in a row · next −500']) {
    await ana.press(ana.roll)
    await keepAllAnd(ana, 'roll')
    for (const each of [ana, tv]) await expect(each.rows('Scores')).toContainText([remark])
  }
  await expectExplained(ana, 'One more bust is the third in a row, and costs Ana 500.')
  await ana.press(ana.roll)
  await ana.keepAll()
  await expect(ana.roll).toContainText('8% Zilch · −500')
  await tv.paused(async () => {
    await ana.press(ana.roll)
    await expectShown(tv, 'Penalty! −500', 'Zilch! Ana lost 100 (penalty 500)')
  })
  await expectExplained(ana, 'Third bust in a row: 500 comes off Ana’s score.')
  await expect(ana.rows('Scores')).toHaveText([/\D100\s*$/])

  await ana.press(ana.roll)
  await keepAllAnd(ana, 'bank')
  await expect(ana.rows('Standings')).toContainText(['1,100'])
})

test('tavern: each straight has its name, and a later die adds to a set', async ({ seat }) => {
  const ana = await seat({
    rules: { preset: 'tavern', target: 2000, addToSets: true },
    throws: ['234566', '123445', '444236', '413'],
  })
  await ana.start()
  for (const name of ['High straight · 750', 'Low straight · 500']) {
    await ana.press(ana.roll)
    await expectShown(ana, 'Tap the dice to keep')
    await ana.hold(2)
    await expectExplained(ana, name)
    await ana.press(ana.bank)
  }
  await ana.press(ana.roll)
  await keepAllAnd(ana, 'roll')
  await expect(ana.waiting).toHaveCount(3)
  await expectExplained(ana, 'A set of 4s is waiting: another 4 adds 400.')
  await ana.hold(4)
  await expectShown(ana, 'Added to the set · 400', 'another 4 adds 800.')
  await ana.press(ana.bank)
  await expect(ana.rows('Standings')).toContainText(['2,050'])
})

test('greed, by keys alone: a last pair, an offer taken and an offer declined', async ({
  seat,
}) => {
  const ana = await seat({
    rules: { preset: 'greed', target: 2000 },
    throws: ['555234', '111523', '33', '122346', '55523', '223346'],
    rival: true,
    screen: DESKTOP,
  })
  await ana.start()
  await ana.menu('Table settings')
  await ana.press(ana.sheet.getByRole('switch', { name: 'Coach' }))
  await ana.choose('Close')
  await ana.press(ana.heading('Your turn, Ana'))
  /** Presses a key once the move is on offer, and waits for the dice to keep. */
  const throwBy = async (key: string, button = ana.roll) => {
    await expect(button).toBeEnabled()
    const heard = await ana.said.allTextContents()
    await ana.keys(key)
    await expect.poll(() => ana.said.allTextContents()).not.toEqual(heard)
  }
  await throwBy('r')
  await ana.keys('a', 'b')
  await expect(ana.heading('Your turn, Jonas')).toBeVisible()
  await throwBy('Enter')
  await ana.keys('a')
  await throwBy('r')
  await expectExplained(ana, 'The last two dice match.')
  await expectExplained(ana, 'Last pair · 0')
  await ana.keys('5')
  await expectExplained(ana, 'Already kept.')
  await expect(ana.figures).toHaveText(['1,050'])
  await throwBy('r')
  await ana.keys('a', 'Enter', 'ArrowRight', 'Enter')

  await expectExplained(ana, 'Ana may take over 1,150 with 5 dice (8% bust), or start from 0.')
  await expect(ana.said.last()).toContainText('T takes over')
  await expect(ana.roll).toBeFocused()
  await expect(ana.roll).toHaveText(/Roll 6 dice\s*from 0 · 2% bust/)
  const take = ana.button(/^Take over 1,150\s*5 dice · 8% bust/)
  await expect(take).toBeEnabled()
  await ana.expectAccessible()
  await ana.keys('b')
  await expectExplained(ana, 'Roll first')

  await ana.button('Coach').press('Enter')
  await expect(ana.sheet.getByRole('listitem')).toHaveText([
    /Take over 1,150\s*Best/,
    /Roll 6 dice/,
  ])
  await expect(ana.sheet).toContainText('These figures are estimates.')
  await ana.expectAccessible()
  await ana.settled()
  await ana.sheet.getByRole('button', { name: /^Take over/ }).press('Enter')
  await expect(take).toBeFocused()
  await throwBy('t', take)
  await expectExplained(ana, 'Ana took over 1,150.')
  await ana.keys('a', 'b')

  const second = ana.button(/^Take over 1,650\s*2 dice/)
  await expect(second).toBeEnabled()
  await ana.keys('ArrowRight')
  await expect(second).toBeFocused()
  await ana.keys('ArrowLeft', 'Enter')
  await expect(ana.rows('Standings')).toContainText(['2,150', '1,150'])
})

test('zehntausend: a set must be confirmed, and the round is played out', async ({ seat }) => {
  const ana = await seat({
    rules: { preset: 'zehntausend', target: 1000 },
    throws: ['111234', '523', '223346'],
    rival: true,
  })
  await ana.start()
  await ana.press(ana.roll)
  await ana.keepAll()
  await expectExplained(ana, 'These dice must be confirmed')
  await expect(ana.bank).toBeDisabled()
  await expect(ana.bank).toContainText('Confirm with another roll')
  await ana.press(ana.roll)
  await expect(ana.waiting).toHaveCount(3)
  await keepAllAnd(ana, 'bank')
  await expectExplained(ana, 'Equal turns: this is the last turn of the round, and of the game.')
  await expectShown(ana, '1,050 to beat by the end of the round')
  await ana.press(ana.roll)
  await expect(ana.rows('Standings')).toContainText(['1,050', 'Jonas'])
})

test('dix mille: a blank costs, and the target must be hit exactly, in the replay too', async ({
  seat,
}) => {
  const ana = await seat({
    rules: { preset: 'dixMille', target: 1000 },
    throws: ['66623', '22346', '66612', '44423', '11123'],
  })
  await ana.start()
  await ana.press(ana.roll)
  await keepAllAnd(ana, 'bank')
  await expectExplained(ana, 'If all the dice are thrown and none scores, it costs Ana 500.')
  await expect(ana.rows('Scores')).toContainText(['bust with all dice −500'])
  await ana.press(ana.roll)
  const blank = 'Not one of the dice scored: 500 comes off Ana’s score.'
  await expectExplained(ana, blank)
  await ana.press(ana.roll)
  await keepAllAnd(ana, 'bank')
  await expectShown(ana, 'Exactly 1,000 · 200 to go')
  await ana.press(ana.roll)
  const overshot = 'All that scored would have passed 1,000, so it is a bust.'
  await expectExplained(ana, overshot)

  // The wording is fetched anew, and says what was missed meanwhile.
  await ana.press(ana.roll)
  await expect(ana.die(1)).toHaveAccessibleName('Die 1: 1')
  await ana.page.reload()
  await expectExplained(ana, 'Only 200 to go, so dice that would pass the target cannot be kept.')
  await ana.keepAll()
  await expectExplained(ana, 'That makes exactly 1,000.')
  await ana.hold(3)
  await expectExplained(ana, 'That would pass 1,000 by 800.')
  await expect(ana.held).toHaveCount(2)
  await ana.press(ana.bank)
  await expect(ana.rows('Standings')).toContainText(['1,000'])

  await ana.press(ana.page.getByRole('link', { name: /^Review/ }))
  const slider = ana.page.getByRole('region', { name: 'Replay' }).getByRole('slider')
  await slider.fill('3')
  await expectShown(ana, 'Penalty! −500', 'Ana went bust', blank)
  await slider.fill('6')
  await expectShown(ana, overshot)
})

test('an offer fits a small phone in German, sideways and with large text', async ({
  serve,
  device,
}) => {
  const throws = ['111234', '111523', '52'].map((faces) => Array.from(faces, Number))
  const app = await serve({ dice: loadedDice(throws) })
  const link = await newTable(app.url, { preset: 'greed', bustPenalty: 500, blankPenalty: 500 })
  const jonas = await device()
  await jonas.join(link, 'Wolfram-Maximo')
  await jonas.addHere('Ana')
  await jonas.start()
  for (const name of ['Wolfram-Maximo', 'Ana']) {
    await expect(jonas.heading(`Your turn, ${name}`)).toBeVisible()
    await jonas.press(jonas.roll)
    await keepAllAnd(jonas, 'bank')
  }
  await expect(jonas.button(/^Take over/)).toBeVisible()
  await jonas.page.evaluate(() => localStorage.setItem('tenk.language', '"de"'))
  await jonas.page.reload()

  const answers = [jonas.button(/^Wirf 6 Würfel/), jonas.button(/^Nimm 1\.050/)] as const
  for (const [width, height, text] of [
    [360, 640, 100],
    [844, 390, 100],
    [360, 640, 200],
  ] as const) {
    await jonas.page.setViewportSize({ width, height })
    await jonas.enlargeText(text)
    await expectShown(jonas, 'darf 1.050 mit 2 Würfeln übernehmen (33\u00a0% Fehlwurf)')
    for (const button of answers) {
      await expect(button).toBeInViewport({ ratio: 1 })
      const fits = (it: Element) =>
        it.scrollHeight <= it.clientHeight && it.scrollWidth <= it.clientWidth
      expect(await button.evaluate(fits), `${width}×${height} at ${text}%`).toBe(true)
    }
  }
  await jonas.doubleTap(answers[1])
  const taken = 'Wolfram-Maximo hat 1.050 übernommen.'
  await expectShown(jonas, taken)
  await expect(jonas.page.getByRole('log').filter({ hasText: taken })).toHaveCount(1)
})
