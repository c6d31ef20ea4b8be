import { EventEmitter, once } from 'node:events'
import type { Device } from './support/device.ts'
import { ask, playToEnd, send } from './support/tables.ts'
import { DESKTOP, expect, newTable, seededDice, test } from './support/test.ts'

/** Holds back the answers to these addresses, until what it gives is called. */
async function holdBack({ page }: Device, url: string): Promise<() => void> {
  const gate = new EventEmitter()
  const opened = once(gate, 'open')
  await page.route(url, (route) => opened.then(() => route.continue()))
  return () => gate.emit('open')
}

/** Every control that is on the page now is still in its place after `arrive`. */
async function expectSteady(device: Device, arrive: () => Promise<void>): Promise<void> {
  await device.settled()
  const controls = await device.page.locator('main :is(a, button)').elementHandles()
  const tops = () => Promise.all(controls.map(async (it) => (await it.boundingBox())?.y))
  const before = await tops()
  await arrive()
  await device.settled()
  expect(await tops()).toEqual(before)
}

for (const [screen, options] of Object.entries({ phone: {}, desktop: DESKTOP })) {
  test(`late answers move no button on a ${screen}`, async ({ serve, device, guest }) => {
    const { url } = await serve({ dice: seededDice('late') })
    const [table, ana] = [await newTable(url, { preset: 'tavern' }), await device(options)]
    const { page } = ana
    await ana.join(table, 'Ana')
    const token = await ana.token()
    const [tab, bo] = [await guest(table, undefined, token), await guest(table, 'Bo')]
    await page.goto('about:blank')
    await send(tab, { type: 'start' })
    await playToEnd(tab, bo)

    const review = page.getByRole('link', { name: /^Review the game/ })
    let release = await holdBack(ana, '**/api/{games,me/figures,rooms/*/club}{,/**}')
    await page.goto(table)
    await expect(ana.button(/^Rematch/)).toBeVisible()
    await expectSteady(ana, async () => {
      release()
      await expect(page.getByText('Keep these players together')).toBeVisible()
      await expect(page.getByText(/checked in this browser/)).toBeVisible()
      await expect(review).not.toContainText('Working')
    })

    release = await holdBack(ana, '**/review')
    await ana.press(review)
    await expect(page.getByRole('list', { name: 'Final scores' })).toBeVisible()
    await expect(page.getByText(/checked in this browser/)).toBeVisible()
    await expectSteady(ana, async () => {
      release()
      await expect(page.getByRole('region', { name: 'How it went' })).toContainText('Bo')
    })

    // This browser has yet to hear that it is shared.
    await page.goto('about:blank')
    await ask(url, token, 'me/people', { name: 'Mei' })
    release = await holdBack(ana, '**/api/me/**')
    await page.goto(`${url}computer`)
    await expect(ana.button(/^Play Squirrel/)).toBeVisible()
    await expectSteady(ana, async () => {
      release()
      await expect(ana.button(/Mei$/)).toBeVisible()
    })
  })
}
