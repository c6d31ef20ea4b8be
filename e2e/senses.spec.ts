import { sensesOf } from './support/senses.ts'
import { expect, loadedDice, newTable, test } from './support/test.ts'

test('a turn calls its player by title, sound and vibration, and the screen stays on', async ({
  serve,
  device,
  guest,
}) => {
  const app = await serve({ dice: loadedDice([[2, 3, 4, 6, 6]]) })
  const link = await newTable(app.url)
  const jonas = await guest(link, 'Jonas')
  const ana = await device()
  const senses = await sensesOf(ana)
  await ana.join(link, 'Ana')
  await jonas.send({ type: 'start' })
  await expect.poll(senses).toEqual({ tones: 0, buzzes: 0, awake: true })
  await expect(ana.page).not.toHaveTitle(/Your turn/)

  const { game } = await jonas.until((state) => state.game)
  await jonas.send({ type: 'roll', step: game?.step ?? 0, hold: [] })
  await expect(ana.page).toHaveTitle(/Your turn/)
  expect(await senses()).toMatchObject({ buzzes: 1 })
  expect((await senses()).tones).toBeGreaterThan(0)

  await jonas.send({ type: 'end', gameId: game?.id ?? '' })
  await expect.poll(senses).toMatchObject({ awake: false })
})

test('an illegal hold beeps, unless the device was muted before a reload', async ({
  serve,
  device,
}) => {
  const app = await serve({ dice: loadedDice([[1, 2, 2, 4, 6]]) })
  const ana = await device()
  const senses = await sensesOf(ana)
  await ana.startTable(app.url, 'Ana')
  await ana.start()
  await ana.press(ana.roll)
  await expect(ana.die(1)).toHaveAccessibleName('Die 1: 1')
  const { tones } = await senses()
  await ana.hold(2)
  expect((await senses()).tones).toBeGreaterThan(tones)

  await ana.menu()
  await ana.press(ana.sheet.getByRole('switch', { name: 'Sound' }))
  await ana.page.reload()
  await ana.hold(2, 1, 4)
  await expect(ana.said.last()).toContainText('This 4 does not score')
  expect((await senses()).tones).toBe(0)
})

test('dice tumble onto the server’s faces, except for those who want no motion', async ({
  duel,
}) => {
  const { ana, jonas } = await duel({
    screen: { reducedMotion: 'no-preference' },
    dice: loadedDice([[1, 2, 2, 4, 6]]),
  })
  for (const { page } of [ana, jonas]) {
    await page.evaluate(() => {
      const played: string[] = []
      Object.assign(window, { played })
      addEventListener('animationstart', (event) => played.push(event.animationName))
    })
  }
  await ana.paused(async () => {
    await ana.press(ana.roll)
    await expect.poll(() => ana.page.evaluate('played.join()')).toContain('spin')
  })
  for (const each of [ana, jonas]) {
    for (const [at, pips] of [1, 2, 2, 4, 6].entries()) {
      await expect(each.die(at + 1).locator('circle')).toHaveCount(pips)
    }
  }
  expect(await jonas.page.evaluate('played')).toEqual([])
})
