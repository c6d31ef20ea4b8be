import type { Device } from './support/device.ts'
import { expect, loadedDice, test } from './support/test.ts'

/** Under Quick, these win with the first throw. */
const winningDice = () => loadedDice([[1, 1, 1, 1, 1, 1]])

async function winAtOnce(device: Device) {
  await device.press(device.roll)
  await device.hold(1, 2, 3, 4, 5, 6)
  await device.press(device.bank)
}

test('a newcomer beats Squirrel, hears from it, and is offered Fox', async ({ serve, device }) => {
  const { url } = await serve({ dice: winningDice() })
  const ana = await device()
  await ana.page.goto(`${url}computer`)
  await expect(ana.button(/^Quick/)).toHaveAttribute('aria-pressed', 'true')
  await expect(ana.button(/^Squirrel.*Next/)).toHaveAttribute('aria-pressed', 'true')
  await ana.expectAccessible()
  await ana.press('Play Squirrel')
  await expect(ana.rows('Scores').last()).toContainText(/🐿️.*Squirrel/s)
  await winAtOnce(ana)
  await expect(ana.page.getByText('Nuts.')).toBeVisible()
  await ana.press(/^Next up: Fox/)
  await expect(ana.rows('Scores').last()).toContainText('Fox')

  // The record was kept at the game's end, so the ladder needs no answer.
  await ana.page.route('**/api/me/rivals*', (route) => route.abort())
  await ana.page.goto(`${url}computer`)
  await expect(ana.button(/^Squirrel.*1 won, 0 lost/)).toBeVisible()
  await expect(ana.button('Play Fox')).toBeVisible()
})

test('any rival and any rules can be picked, and are remembered', async ({ serve, device }) => {
  const { url } = await serve({ dice: winningDice() })
  const ana = await device()
  await ana.page.addInitScript(() => localStorage.setItem('tenk.reactions', 'false'))
  await ana.page.goto(`${url}computer`)
  await ana.press(/^Other rules/)
  await ana.choose(/^Zilch/)
  await expect(ana.sheet).toBeHidden()
  await ana.page.reload()
  await expect(ana.button(/^Zilch/)).toHaveAttribute('aria-pressed', 'true')
  await ana.press(/^Quick/)
  await ana.press(/^Owl/)
  await ana.press('Play Owl')
  await winAtOnce(ana)

  const another = ana.page.getByRole('link', { name: /^Choose another rival/ })
  await expect(another).toContainText('Owl · 1 won, 0 lost')
  expect(await ana.page.locator('q').count()).toBe(0)
  await ana.press(another)
  await expect(ana.button('Play Owl')).toBeVisible()
})
