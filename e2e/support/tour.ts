import { expect, type Locator } from '@playwright/test'
import { createRoom, type Connection } from '@tenk/client'
import type { Device } from './device.ts'
import { send } from './tables.ts'
import { direct, loadedDice } from './test.ts'

const PASSWORD = 'sesame'

/** A new table needs a password, and the host's first throw scores 1,000. */
export const tourServer = () => ({
  dice: loadedDice([[1, 1, 1, 2, 3]]),
  env: { CREATE_PASSWORD: PASSWORD, PAIRING: 'on' },
})

/** Presses a control, and waits for what it brings up. */
type Step = (control: Locator, shows: Locator) => Promise<void>

/** Takes a host through every screen and sheet, from the home page to a review, a table to watch and the map's pages. */
export async function tour(
  ana: Device,
  url: string,
  guest: (link: string, name: string) => Promise<Connection>,
  step: Step,
): Promise<void> {
  const { page } = ana
  const link = (name: string | RegExp) => page.getByRole('link', { name })
  const inSheet = (name: string | RegExp) => ana.sheet.getByRole('button', { name, exact: true })
  const sheet = (name: string | RegExp) => page.getByRole('dialog', { name, exact: true })
  const uncovered = page.locator('body:not(:has(dialog))').getByRole('main')
  const open = (name: string | RegExp, title = name) => step(ana.button(name), sheet(title))
  const choose = (name: string | RegExp, title = name) => step(inSheet(name), sheet(title))
  const place = (name: string) => page.getByRole('navigation').getByRole('link', { name })
  const visit = (name: string | RegExp, title = name) => step(link(name), ana.heading(title))
  const closeBy = (name: string | RegExp = 'Close') => step(inSheet(name), uncovered)

  await page.addInitScript(() => localStorage.setItem('tenk.rules', '{"target":1000}'))
  await page.goto(`${url}r/AAAAAA`)
  await open('Enter a code')
  await closeBy()
  await step(link(/home page/), ana.friends)
  await visit(/^Play the computer/, 'Play the computer')
  await open(/Other rules$/, 'Choose the rules')
  await closeBy()
  await step(link('Back'), ana.friends)
  await step(ana.friends, ana.sheet.getByLabel('Your name'))
  await ana.sheet.getByLabel('Your name').fill('Ana')
  await step(inSheet('Start a table'), ana.sheet.getByLabel('Password'))
  await ana.sheet.getByLabel('Password').fill(PASSWORD)
  await step(inSheet('Start a table'), ana.heading('Invite'))
  const jonas = await guest(page.url(), 'Jonas')

  await open('+ Bot', 'Add a bot')
  await closeBy(/^Squirrel/)
  await open(/^Squirrel/, 'Squirrel')
  await closeBy('Remove')
  await open('+ On this device', 'Add a player on this device')
  await closeBy()
  await step(ana.button('Change the rules'), inSheet('Make your own'))
  await choose('Make your own', 'House rules')
  await choose('Close', 'Choose the rules')
  await closeBy()
  await step(ana.button(/^Start the game/), ana.roll)

  await step(ana.button('Chat'), ana.sheet)
  await closeBy()
  for (const name of ['Rules', 'Invite', 'Score sheet', 'Keys', 'Continue on another device']) {
    await open('Menu')
    await step(inSheet(name), page.getByRole('dialog', { name: /^(?!Menu$)/ }))
    await closeBy()
  }
  await open('Menu')
  await choose('Table settings')
  await ana.press(ana.sheet.getByRole('switch', { name: 'Coach' }))
  await closeBy()
  await open('Menu')
  await choose('End the game', 'End the game?')
  await choose('No', 'Menu')
  await choose('Players')
  await choose(/^Ana/, 'Ana')
  await choose('Continue on another device')
  await step(inSheet(/^Only Ana’s seat/), ana.sheet.getByRole('img'))
  await closeBy()
  expect(jonas.state.room?.seats.map(({ name }) => name)).toEqual(['Ana', 'Jonas'])
  expect(jonas.state.game).toMatchObject({ over: false, last: null })

  await step(ana.roll, ana.button(/^Die 1: 1/))
  await step(ana.button('Coach'), ana.sheet.getByText('Best', { exact: true }))
  await closeBy()
  await ana.keepAll()
  await ana.press(ana.bank)
  await jonas.until(({ game }) => game?.scores[0] === 1000)
  await jonas.send({ type: 'quit', seat: jonas.state.room?.seats[1]?.id ?? NaN })
  await step(ana.button('Score sheet'), sheet('Score sheet'))
  await closeBy()
  await step(
    link('Review the game'),
    link('Download the record').or(ana.button('Download the record')).first(),
  )
  await step(place('You'), ana.heading('Ana'))
  await visit(/^Your games/)
  await step(place('You'), ana.heading('Ana'))
  await visit('Settings')
  await step(place('Clubs'), page.getByRole('heading', { name: /clubs/i, level: 1 }))
  expect(jonas.state.room?.phase).toBe('over')

  const made = await createRoom(direct(url), { password: PASSWORD })
  const others = `${url}r/${made.ok ? made.value.code : ''}`
  const host = await guest(others, 'Bo')
  await guest(others, 'Cy')
  await send(host, { type: 'start' })
  await page.goto(others)
  await open('Menu')
  await step(inSheet('Close'), page.getByText('You are watching.'))
  await step(ana.button('Take a seat'), inSheet('Join'))
  await step(inSheet('Join'), page.getByText('You are in the next game.'))

  await page.goto(`${url}puzzles#scores=0-0&hand=0&throw=1-1-1-2-3&target=1000&preset=classic`)
  await ana.hold(1)
  await step(ana.roll, ana.button('Next puzzle'))
  await step(link('Analyse it'), page.getByText('Best', { exact: true }))
  for (const title of ['The rules', 'Roll or bank?', 'Are the dice fair?']) {
    await step(place('Learn'), ana.heading('Learn'))
    await visit(title)
  }
  await step(place('Learn'), ana.heading('Learn'))
  await step(link('How to play'), ana.roll)
  await step(ana.roll, page.getByText('Keep what scores.', { exact: true }))
  await page.goto(url)
  await step(link(/^Today’s game/), ana.button('Play'))
  await step(place('Play'), ana.friends)
  await step(link(/^Play someone online/), page.getByText('Looking for someone'))
  await page.goto(`${url}pad`)
  await step(ana.button('Start the game'), ana.heading('Ana’s turn'))
  await step(ana.button('Bust'), ana.heading('Player 2’s turn'))
  await open('Fix a turn', 'All turns')
  await choose(/^Ana, turn 1/, 'Ana, turn 1')
}
