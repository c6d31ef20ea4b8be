import type { Me, OwnFigures, PastGames } from '@tenk/protocol'
import { expect, test } from 'vitest'
import { Caller, clubOf, playGame, startGame, tableOf } from './clubs.ts'
import { gameOf, inStep, must, plainMove, roomOf, type Device } from './table.ts'
import { wire } from './wire.ts'

const homeOf = (caller: Caller) => caller.must<Me>('GET', 'me')
const listed = ({ tables }: Me) => tables.map(({ code, yourTurn }) => [code, yourTurn])
const LONG = { preset: 'tenk', opening: 0 } as const

async function playTurn(device: Device, devices: Device[]) {
  const { turn } = gameOf(device)
  while (gameOf(device).turn === turn) await must(device, plainMove(device))
  await inStep(devices)
}

/** What must hold of a player's home page and history on every database. */
export function historySuite(start: () => Promise<string[]>) {
  test('the home page follows the turn, outlasts any number of solo tables, and puts tables away', async () => {
    const urls = await start()
    const [ada, bo] = [new Caller(urls[0], 'Ada'), new Caller(urls.at(-1), 'Bo')]
    expect(await homeOf(ada)).toMatchObject({ tables: [], clubs: [], hasGames: false })
    const { code, devices } = await tableOf([ada, bo], undefined, LONG)
    await must(devices[0], { type: 'configure', name: 'Sunday' })
    for (let solo = 0; solo < 12; solo++) (await tableOf([ada])).devices[0].close()
    const { tables } = await homeOf(ada)
    expect(tables[0]).toMatchObject({ code, name: 'Sunday', phase: 'lobby', alone: false })
    expect(tables.slice(1).map(({ alone }) => alone)).toEqual(Array(10).fill(true))

    await startGame(devices)
    expect(listed(await homeOf(ada))[0]).toEqual([code, true])
    expect(listed(await homeOf(bo))).toEqual([[code, false]])
    expect(await bo.attempt('PUT', `me/put-away/${code}`)).toBe('204')
    expect(await homeOf(bo)).toMatchObject({ tables: [], putAway: [{ code }] })
    await bo.must('DELETE', `me/put-away/${code}`)
    expect(await homeOf(bo)).toMatchObject({ tables: [{ code }], putAway: [] })

    await bo.must('PUT', `me/put-away/${code}`)
    const putAwayAt = Date.now()
    await expect.poll(Date.now, { interval: 1 }).toBeGreaterThan(putAwayAt)
    await playTurn(devices[0], devices)
    const [back] = (await homeOf(bo)).tables
    expect(back).toMatchObject({ code, yourTurn: true, toMove: 1, lastTurn: { seat: 0 } })
    expect(back.seats.map(({ score }) => score)).toEqual(gameOf(devices[0]).scores)
    await playTurn(devices[1], devices)
    expect(listed(await homeOf(bo))).toEqual([[code, false]])

    await must(devices[1], { type: 'quit', seat: roomOf(devices[1]).seats[1].id })
    expect(await homeOf(bo)).toMatchObject({ tables: [], hasGames: true })
  })

  test('games come newest first, 20 a page, from every linked device, and add up to figures', async () => {
    const urls = await start()
    const { club, people } = await clubOf(urls, ['Ada', 'Bo'])
    const [ada, bo] = people
    // All end at the same time, so only their ids keep the pages apart.
    const endedAt = '2020-01-01T00:00:00.000Z'
    for (let game = 0; game < 39; game++) await ada.enter(club, [ada, bo], { endedAt })
    const laptop = new Caller(urls.at(-1), 'Ada')
    const { devices } = await tableOf([bo, laptop])
    const { id, winner } = await playGame(devices)
    await laptop.must('POST', 'me/links/claim', await ada.must('POST', 'me/links'))

    const first = await ada.must<PastGames>('GET', 'me/games')
    const second = await laptop.must<PastGames>('GET', `me/games?before=${first.next}`)
    expect([first.games.length, second.games.length, second.next]).toEqual([20, 20, null])
    expect(new Set([...first.games, ...second.games].map((game) => game.id)).size).toBe(40)
    expect(first.games.slice(0, 2)).toMatchObject([
      { id, players: ['Bo', 'Ada'], you: [1], hasRecord: true, rules: { target: 1000 } },
      { endedAt, scores: [10_000, 9000], winner: 0, you: [0], kind: 'realDice', hasRecord: false },
    ])
    expect(await ada.attempt('GET', 'me/games?before=yesterday')).toBe('400 bad_request')
    expect((await homeOf(laptop)).clubs).toMatchObject([{ code: club.code, name: 'The Family' }])

    const figures = async () => (await ada.must<OwnFigures>('GET', 'me/figures')).people
    const wins = winner === 'Ada' ? 40 : 39
    expect(await figures()).toMatchObject([{ name: 'Ada', games: 40, wins }])
  })

  test('whoever has lost or left their seat lists only the games that they played there', async () => {
    const urls = await start()
    const people = ['Ada', 'Bo', 'Cy', 'Di'].map(
      (name, at) => new Caller(urls[at % urls.length], name),
    )
    const { code, devices } = await tableOf(people)
    const [host, , cy, di] = devices
    const seats = roomOf(host).seats
    const first = await playGame(devices)
    await must(host, { type: 'remove', seat: seats[2].id })
    await must(di, { type: 'quit', seat: seats[3].id })
    await must(host, { type: 'putOut', device: seats[2].device })
    await must(host, { type: 'configure', private: true })
    for (const gone of [cy, di]) gone.close()
    const second = await playGame(devices.slice(0, 2))
    await must(host, { type: 'quit', seat: seats[0].id })

    const idsFor = async (person: Caller) =>
      (await person.must<PastGames>('GET', `rooms/${code}/games`)).games.map(({ id }) => id)
    const both = [second.id, first.id]
    expect(await Promise.all(people.map(idsFor))).toEqual([both, both, [first.id], [first.id]])
    for (const gone of people.slice(2)) expect((await homeOf(gone)).tables).toEqual([])
  })

  test('a table’s games are for those who have sat there and for its club, and a player’s for them alone', async () => {
    const urls = await start()
    const { club, people, path } = await clubOf(urls, ['Ada', 'Bo', 'Cy'])
    const [ada, bo, cy] = people
    const { code, devices } = await tableOf([ada, bo], club)
    const { id } = await playGame(devices)
    await must(devices[1], { type: 'quit', seat: roomOf(devices[1]).seats[1].id })
    const games = `rooms/${code}/games`
    expect(await bo.must('GET', games)).toMatchObject({ games: [{ id, you: [1] }], next: null })
    expect(await cy.must('GET', games)).toMatchObject({ games: [{ id, you: [] }] })

    const [stranger, unlinked] = [new Caller(urls[0], 'Sam'), new Caller(urls[0], 'Ada')]
    const { key } = roomOf(devices[0])
    const watcher = wire(urls[0], { room: code, token: stranger.token, key })
    expect(await watcher.admitted).toBe('ok')
    expect(await watcher.attempt({ type: 'chat', text: 'Hello' })).toBe('ok')
    await unlinked.must('POST', 'me/links/claim', await ada.must('POST', 'me/links'))
    expect(await unlinked.attempt('GET', games)).toBe('200')
    await unlinked.must('POST', 'me/forget')
    await ada.must('DELETE', `${path}/members/${cy.id}`)
    for (const outsider of [stranger, cy, unlinked]) {
      expect(await outsider.attempt('GET', games)).toBe('403 room_private')
      expect(await outsider.attempt('PUT', `me/put-away/${code}`)).toBe('403 forbidden')
      expect(await homeOf(outsider)).toMatchObject({ tables: [], clubs: [], hasGames: false })
      expect(await outsider.must('GET', 'me/games')).toEqual({ games: [], next: null })
      expect(await outsider.must('GET', 'me/figures')).toEqual({ people: [] })
    }
    expect(await stranger.attempt('GET', 'rooms/AAAAAA/games')).toBe('404 room_not_found')
    for (const route of ['me', 'me/games', 'me/figures', games]) {
      expect((await fetch(`${urls[0]}api/${route}`)).status).toBe(401)
    }
  })
}
