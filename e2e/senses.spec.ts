import type { Device } from './support/device.ts'
import { HOST } from './support/browsers.ts'
import { test } from './support/network.ts'
import { sensesOf } from './support/senses.ts'
import { expect, loadedDice, newTable } from './support/test.ts'

const MOVING = { reducedMotion: 'no-preference' } as const

const cubes = ({ page }: Device) => page.locator('[data-cube]')
const flying = (device: Device) => cubes(device).filter({ visible: true })
const main = ({ page }: Device) => page.getByRole('main')

/** Starts a game for one, and waits until its dice can be thrown as cubes. */
async function playAlone(device: Device, link: string) {
  await device.join(link, 'Ana')
  await device.start()
  await expect(cubes(device).first()).toBeAttached()
}

async function swipe({ page }: Device, from: { x: number; y: number }, down: number) {
  const screen = await page.context().newCDPSession(page)
  const now = Date.now() / 1000
  for (const [at, type] of (
    ['touchStart', 'touchMove', 'touchMove', 'touchEnd'] as const
  ).entries()) {
    const touchPoints = type === 'touchEnd' ? [] : [{ x: from.x, y: from.y + (down * at) / 2 }]
    // The finger rests before it lifts. Chromium would spend the next tap on stopping a fling.
    const timestamp = now + (type === 'touchEnd' ? 0.3 : at * 0.03)
    await screen.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp })
  }
}

const shake = ({ page }: Device) =>
  page.evaluate(() => {
    for (const x of [20, -20, 20, -20])
      dispatchEvent(new DeviceMotionEvent('devicemotion', { acceleration: { x, y: 0, z: 0 } }))
  })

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
  await expect.poll(senses).toEqual({ sounds: 0, buzzes: 0, awake: true })
  await expect(ana.page).not.toHaveTitle(/Your turn/)

  const { game } = await jonas.until((state) => state.game)
  await jonas.send({ type: 'roll', step: game?.step ?? 0, hold: [] })
  await expect(ana.page).toHaveTitle(/Your turn/)
  expect(await senses()).toMatchObject({ buzzes: 1 })
  await expect.poll(senses).not.toMatchObject({ sounds: 0 })

  await jonas.send({ type: 'end', gameId: game?.id ?? '' })
  await expect.poll(senses).toMatchObject({ awake: false })
})

test('an illegal keep is heard, unless the device was muted before a reload', async ({
  serve,
  device,
}) => {
  const app = await serve({ dice: loadedDice([[1, 2, 2, 4, 6]]) })
  const ana = await device()
  const senses = await sensesOf(ana)
  await ana.startTable(app.url, 'Ana')
  await ana.start()
  await ana.press(ana.roll)
  await expect(ana.die(1)).toHaveAccessibleName(/^Die 1: 1/)
  const { sounds } = await senses()
  await expect.poll(() => ana.hold(2).then(senses)).not.toMatchObject({ sounds })

  await ana.menu()
  await ana.press(ana.sheet.getByRole('switch', { name: 'Sound' }))
  await ana.page.reload()
  await ana.hold(2, 1, 4)
  await expect(ana.said.last()).toContainText('This 4 does not score')
  expect((await senses()).sounds).toBe(0)
})

test('cubes land on the server’s faces, except for those who want no motion', async ({ duel }) => {
  const faces = [1, 2, 3, 4, 6]
  const { ana, jonas } = await duel({ screen: MOVING, dice: loadedDice([faces]) })
  await expect(cubes(ana)).toHaveCount(5)
  await ana.paused(async () => {
    await ana.press(ana.roll)
    await expect(ana.die(1)).toHaveAccessibleName(/^Die 1: 1/)
    await expect(flying(ana)).toHaveCount(5)
    // The browser itself says which side of each cube ends up towards the reader.
    const tops = await cubes(ana).evaluateAll((all) =>
      all.map((cube) => {
        for (const animation of cube.getAnimations()) animation.finish()
        const matrixOf = (part: Element) => new DOMMatrix(getComputedStyle(part).transform)
        const sides = [...cube.children].filter((side) => side.querySelector('circle'))
        const top = sides.find((side) => matrixOf(cube).multiply(matrixOf(side)).m33 > 0.9)
        return top?.querySelectorAll('circle').length
      }),
    )
    expect(tops).toEqual(faces)
  })
  await expect(flying(ana)).toHaveCount(0)
  for (const each of [ana, jonas]) {
    for (const [at, pips] of faces.entries()) {
      await expect(
        each
          .die(at + 1)
          .locator('circle')
          .filter({ visible: true }),
      ).toHaveCount(pips)
    }
  }
  await expect(cubes(jonas)).toHaveCount(0)
})

test('nothing tells a throw before it lands, and a tap or a key lands it', async ({
  serve,
  device,
}) => {
  const app = await serve({ dice: loadedDice([[1, 1, 1, 5, 2], [3], [1, 5, 2, 3, 3]]) })
  const ana = await device(MOVING)
  await playAlone(ana, await newTable(app.url))
  await ana.paused(async () => {
    await ana.press(ana.roll)
    await expect(ana.die(1)).toHaveAccessibleName(/^Die 1: 1/)
    // Where a die has yet to arrive, a tap only lands it.
    await ana.press(ana.die(4), { force: true })
    await expect(flying(ana)).toHaveCount(0)
    await expect(ana.held).toHaveCount(0)

    await ana.hold(1, 4)
    await ana.press(ana.roll)
    await expect(ana.die(5)).toHaveAccessibleName(/^Die 5: 3/)
    await ana.page.clock.runFor(1200)
    await expect(flying(ana)).toHaveCount(1)
    await expect(main(ana)).not.toContainText(/Bust|lost/)
    await ana.page.clock.runFor(900)
    await expect(main(ana)).toContainText('Bust')

    // Neither the bust's moment nor the next throw holds up a key.
    await ana.keys('r')
    await expect(ana.die(2)).toHaveAccessibleName(/^Die 2: 5/)
    await expect(flying(ana)).toHaveCount(5)
    await ana.keys('2')
    await expect(flying(ana)).toHaveCount(0)
    await expect(ana.held).toHaveCount(1)
  })
})

test('a press just after the dice land does not play on with a keep that was made unseen', async ({
  serve,
  device,
}) => {
  const app = await serve({
    dice: loadedDice([
      [1, 2, 3, 4, 4],
      [5, 2, 3, 3],
    ]),
  })
  const ana = await device(MOVING)
  await playAlone(ana, await newTable(app.url))
  await ana.paused(async () => {
    await ana.press(ana.roll)
    await expect(ana.die(1)).toHaveAccessibleName(/^Die 1: 1/)
    await ana.page.clock.runFor(950)
    await expect(ana.held).toHaveCount(1)
    await expect(ana.roll).toBeDisabled()
    await ana.press(ana.roll, { force: true })
    await ana.page.clock.runFor(200)
    await expect(ana.waiting).toHaveCount(0)
    await ana.press(ana.roll)
    await expect(ana.die(2)).toHaveAccessibleName(/^Die 2: 5/)
  })
})

test('dice move from the tap, and for as long as the answer takes', async ({
  serve,
  device,
  line,
}) => {
  const app = await serve({ dice: loadedDice([[1, 5, 2, 3, 3]]) })
  const way = await line(app.port)
  const ana = await device(MOVING)
  await playAlone(ana, await newTable(way.url))
  way.delay(1500)
  await ana.press(ana.roll)
  await expect(flying(ana)).toHaveCount(5)
  const turns = () =>
    cubes(ana)
      .first()
      .evaluate((cube) => cube.getAnimations()[0]?.effect?.getComputedTiming().currentIteration)
  await expect.poll(turns).toBeGreaterThan(0)
  await expect(ana.die(2)).toHaveAccessibleName(/^Die 2: 5/)
  await expect(flying(ana)).toHaveCount(0)
})

test('a swipe rolls, and so does a shake once it is turned on', async ({ serve, device }) => {
  const app = await serve({
    dice: loadedDice([
      [1, 2, 3, 4, 4],
      [5, 2, 3, 3],
      [1, 5, 6],
    ]),
  })
  const ana = await device(MOVING)
  // Only a secure page has the sensor.
  const link = await newTable(app.url)
  await playAlone(ana, link.replace(HOST, 'localhost'))
  const area = await ana.page.locator('[data-dice-area]').boundingBox()
  if (!area) throw new Error('The felt is not on screen.')
  await shake(ana)
  await swipe(ana, { x: 180, y: area.y + 10 }, 150)
  await expect(ana.die(1)).toHaveAccessibleName(/not thrown/)
  await swipe(ana, { x: 180, y: area.y + area.height - 10 }, -150)
  await expect(ana.die(1)).toHaveAccessibleName(/^Die 1: 1/)

  await ana.menu()
  await ana.press(ana.sheet.getByRole('switch', { name: 'Shake to roll' }))
  await ana.keys('Escape')
  await expect(ana.sheet).toBeHidden()
  await expect(ana.roll).toBeEnabled()
  await shake(ana)
  await expect(ana.die(2)).toHaveAccessibleName(/^Die 2: 5/)
})
