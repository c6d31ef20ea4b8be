import { send } from './support/tables.ts'
import { expect, loadedDice, newTable, test } from './support/test.ts'

test('the host stays the host behind a child, and hears why nobody would play', async ({
  serve,
  device,
  guest,
}) => {
  const ana = await device()
  const link = await ana.startTable((await serve()).url, 'Ana')
  await ana.press(/^Ana/)
  await ana.choose('Sit the next game out')
  await expect(ana.page.getByText('Everyone is sitting out, so no game can start.')).toBeVisible()
  await expect(ana.button(/^Start the game/)).toBeHidden()
  await ana.press('Play again')

  await ana.addHere('Finn')
  await ana.press(/^Finn/)
  await ana.choose('Play earlier')
  await ana.choose('Close')
  await expect(ana.rows('Players')).toHaveText([/Finn\s*here/, /Ana\s*host/])
  const jonas = await guest(link, 'Jonas')
  await ana.press('Chat')
  await ana.sheet.getByLabel('Message').fill('Ready?')
  await ana.choose('Send')
  expect((await jonas.until(({ chat }) => chat.length)).chat).toMatchObject([{ name: 'Ana' }])
})

test('only a move whose throw the coach has spoken on says that it was advised', async ({
  serve,
  device,
  guest,
}) => {
  const { url } = await serve({
    dice: loadedDice([
      [5, 5, 5, 2, 3],
      [5, 5, 5, 2, 3],
      [1, 2],
    ]),
  })
  const ana = await device()
  /** A move that is sent again counts once. */
  const moves = new Set<string>()
  const note = (sent: string) => {
    const move = /\{[^{}]*"type":"(?:roll|bank)"[^{}]*\}/.exec(sent)?.[0]
    if (move) moves.add(move)
  }
  ana.page.on('websocket', (socket) => socket.on('framesent', ({ payload }) => note(`${payload}`)))
  const link = await newTable(url, { preset: 'tenk', target: 2000, opening: 0 })
  await ana.join(link, 'Ana')
  await ana.start()
  for (const control of [ana.roll, 'Keep all that score', ana.bank, ana.roll]) {
    await ana.press(control)
  }

  await ana.press('Coach')
  await expect(ana.sheet.getByText('Best', { exact: true })).toBeVisible()
  await ana.choose('Close')
  // Neither a change of players nor a reload makes it another throw.
  const mei = await guest(link)
  await send(mei, { type: 'reserve', name: 'Mei' })
  await ana.press('Deal in')
  await expect(ana.rows('Scores')).toHaveCount(2)
  await ana.page.reload()
  await ana.press('Keep all that score')
  await ana.press(ana.roll)
  await expect(ana.waiting).not.toHaveCount(0)
  await ana.press('Keep all that score')
  await ana.press(ana.roll)
  const advised = () => [...moves].map((move) => move.includes('"advised":true'))
  await expect.poll(advised).toEqual([false, false, false, true, false])
})
