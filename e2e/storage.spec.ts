import { expect, test } from './support/test.ts'

const padGame = (id: number) => ({
  ...{ id: `game-${id}`, playedAt: 0, choice: { preset: 'classic' }, names: [`Ana ${id}`] },
  ...{ players: 1, starter: 0, entries: [{ type: 'end' }] },
})

test('a full pad asks before it deletes, keeps what it cannot read, and says when it cannot save', async ({
  serve,
  device,
}) => {
  const { url } = await serve()
  const pad = await device()
  const { page } = pad
  const stored = () => page.evaluate(() => localStorage.getItem('tenk.pad'))
  const games = [{ id: 'from-the-future' }, ...Array.from({ length: 100 }, (_, id) => padGame(id))]
  await page.goto(url)
  await page.evaluate(
    (text) => localStorage.setItem('tenk.pad', text),
    JSON.stringify({ version: 'a', games }),
  )
  await page.goto(`${url}pad`)
  await pad.press('Play again')
  await expect(pad.sheet).toContainText('Ana 99')
  await pad.choose('No')
  expect(await stored()).toContain('game-99')
  await pad.press('Play again')
  await pad.choose('Delete it and start')
  await expect(pad.heading('Ana 0’s turn')).toBeVisible()
  expect(await stored()).toMatch(/"game-98"(?!.*"game-99").*from-the-future/)

  await page.evaluate(() => {
    let filler = ''
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', filler + 'x'.repeat(size))
        filler += 'x'.repeat(size)
      } catch {
        // A smaller piece may still fit.
      }
    }
    // The tests' own seed is stored too, and changes its length.
    localStorage.setItem('filler', filler.slice(10))
  })
  await pad.press('Bust')
  const warning = page.getByText('This browser cannot save the game')
  await expect(warning).toBeVisible()
  await page.evaluate(() => localStorage.removeItem('filler'))
  await pad.press('Bust')
  await expect(warning).toBeHidden()
  await page.goto(`${url}pad#new`)
  await expect(page.getByText('this version of the game cannot read')).toBeVisible()
})

test('a host sees their rule set by its name, and one set as chosen', async ({ serve, device }) => {
  const ana = await device()
  await ana.startTable((await serve()).url, 'Ana')
  const card = ana.page.getByRole('group', { name: 'Game' }).locator('[aria-pressed=true], .chosen')
  const chosen = ana.sheet.getByRole('button', { pressed: true })
  await ana.press('Change the rules')
  for (const name of ['Oma', 'Opa']) {
    await ana.choose('Make your own')
    await ana.sheet.getByRole('textbox', { name: 'Name' }).fill(name)
    await ana.choose('Use these rules')
    await expect(card).toContainText(name)
    await ana.press('Change the rules')
    await expect(chosen).toHaveText([new RegExp(`^${name}`)])
  }
  await ana.choose(/^Classic/)
  await expect(card).toContainText('Classic')
  await ana.press('Change the rules')
  await expect(chosen).toHaveText([/^Classic/])
  await ana.choose(/^Oma/)
  await expect(card).toContainText('Oma')
})
