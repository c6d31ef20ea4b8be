import type { Locator } from '@playwright/test'
import type { Device } from './support/device.ts'
import { expect, loadedDice, test } from './support/test.ts'

/** Both fingers are down before either lifts. `lifting` says which lifts first. */
async function tapBoth(device: Device, controls: [Locator, Locator], lifting: 0 | 1) {
  const screen = await device.page.context().newCDPSession(device.page)
  const fingers = []
  for (const [id, control] of controls.entries()) {
    await device.ready(control)
    const box = await control.boundingBox()
    if (!box) throw new Error(`${control} is not on screen.`)
    fingers.push({ id, x: box.x + box.width / 2, y: box.y + box.height / 2 })
  }
  const touches = [
    ['touchStart', fingers.slice(0, 1)],
    ['touchStart', fingers],
    ['touchEnd', fingers.slice(lifting, lifting + 1)],
    ['touchEnd', []],
  ] as const
  // With times of their own, a busy machine cannot make a long press of them.
  const now = Date.now() / 1000
  for (const [at, [type, points]] of touches.entries()) {
    const touch = { type, touchPoints: [...points], timestamp: now + at * 0.03 }
    await screen.send('Input.dispatchTouchEvent', touch)
  }
}

test('taps that overlap all count, in the order in which the fingers came down', async ({
  duel,
}) => {
  const { ana, jonas } = await duel({
    dice: loadedDice([[1, 5, 4, 4, 4]]),
    rules: { preset: 'tenk', opening: 0 },
  })
  await ana.press(ana.roll)
  await expect(ana.die(1)).toHaveAccessibleName('Die 1: 1')
  await tapBoth(ana, [ana.die(1), ana.die(2)], 0)
  await expect(ana.held).toHaveCount(2)
  await tapBoth(ana, [ana.die(1), ana.die(2)], 1)
  await expect(ana.held).toHaveCount(0)
  await tapBoth(ana, [ana.die(3), ana.die(4)], 0)
  await expect(ana.held).toHaveCount(3)

  await tapBoth(ana, [ana.die(1), ana.bank], 1)
  await expect(jonas.rows('Scores').first()).toContainText('500')
})
