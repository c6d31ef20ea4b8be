import { newToken } from '@tenk/client'
import type { ClubPreview, CreatedClub, Me, MemberClaim, PastGames } from '@tenk/protocol'
import { expect, test } from 'vitest'
import { DAY_MS, HOUR_MS } from '../../src/lib/clock.ts'
import { loadedDice, seededDice, TestClock } from './app.ts'
import { Caller, clubOf, finishGame, playGame, startGame, tableOf } from './clubs.ts'
import { link } from './linked.ts'
import { appFor, gameOf, inStep, must, playOn, roomOf, visit } from './table.ts'
import { wire } from './wire.ts'

/** Who may do what to a club and its tables, which must be the same in every database. */
export function clubPowerSuite(envFor: () => Promise<Record<string, string>>) {
  async function start() {
    const clock = new TestClock()
    const app = await appFor({ env: await envFor(), clock, dice: seededDice(1) })
    /** Lets jobs that nobody has announced be noticed. */
    const soon = <T>(read: () => T) =>
      expect.poll(() => (clock.advance(1000), read()), { interval: 10, timeout: 10_000 })
    return { app, clock, soon, url: app.url }
  }

  test('only its owner brings a table into a club, and takes it out again', async () => {
    const { url } = await start()
    const [ana, bo, guest] = ['Ana', 'Bo', 'Guest'].map((name) => new Caller(url, name))
    const { code: table, devices } = await tableOf([ana, bo])
    await playGame(devices)
    const guests = await visit(url, table, guest.token)
    await must(guests, { type: 'sit', name: 'Guest' })
    const theirs = await guest.must<CreatedClub>('POST', 'clubs', { name: 'Theirs' })
    expect(await guest.attempt('POST', 'clubs', { name: 'Mine', table })).toBe('403 forbidden')
    expect(await guest.attempt('POST', `clubs/${theirs.code}/tables`, { table })).toBe(
      '403 forbidden',
    )

    // Its owner need not be in a club to take the table out of it.
    const { seats } = (await guests.until(({ room }) => room.seats.length === 3)).room
    await must(devices[0], { type: 'handOver', seat: seats[2].id })
    await guest.must('POST', `clubs/${theirs.code}/tables`, { table })
    await must(guests, { type: 'handOver', seat: seats[0].id })
    const { room } = await devices[0].until(({ room }) => room.club === theirs.code)
    const club = `rooms/${table}/club`
    expect(await guest.attempt('DELETE', club)).toBe('403 forbidden')
    for (let tap = 0; tap < 2; tap++) await ana.must('DELETE', club)
    const outsider = new Caller(url, 'Eve')
    await outsider.join(theirs)
    expect(await outsider.attempt('GET', `rooms/${table}?key=${room.key}`)).toBe('403 room_private')
    expect((await guest.see(theirs)).games).toEqual([])

    const { club: own, path, people } = await clubOf(url, ['Di'])
    for (const person of [ana, bo]) await person.join(own)
    await ana.must('POST', `${path}/tables`, { table })
    const tally = await people[0].tally(own)
    expect([tally.Ana[0], tally.Bo[0]]).toEqual([1, 1])

    // What members played stays theirs, and goes into no second club.
    await ana.must('DELETE', club)
    for (const person of [ana, bo]) await person.join(theirs)
    await ana.must('POST', `clubs/${theirs.code}/tables`, { table })
    expect(await people[0].tally(own)).toEqual(tally)
    expect((await ana.see(theirs)).games).toEqual([])
  })

  test.each(['is removed', 'leaves'])(
    'a member who %s loses every key, and sees no later game',
    async (how) => {
      const { url, soon } = await start()
      const { club, path, people } = await clubOf(url, ['Ana', 'Bo', 'Cy'])
      const [ana, bo, cy] = people
      const { code, devices } = await tableOf(people, club)
      const own = await tableOf([cy], club)
      const earlier = await playGame(devices)
      const { key } = roomOf(devices[0])
      const guest = new Caller(url, 'Guest')
      expect(await guest.attempt('GET', `rooms/${code}`)).toBe('403 room_private')
      expect(await guest.attempt('GET', `rooms/${code}?key=${key}`)).toBe('200')

      await (how === 'leaves' ? cy : ana).must('DELETE', `${path}/members/${cy.id}`)
      await soon(() => cy.attempt('GET', `rooms/${code}?key=${key}`)).toBe('403 room_private')
      await soon(() => roomOf(own.devices[0]).club).toBeUndefined()
      const again = { name: 'Cy', invite: club.invite }
      expect(await cy.attempt('POST', `${path}/members`, again)).toBe('403 wrong_invite')
      await inStep(devices.slice(0, 2))
      await playGame(devices.slice(0, 2))
      const { games } = await cy.must<PastGames>('GET', `rooms/${code}/games`)
      expect(games.map(({ id }) => id)).toEqual([earlier.id])
      expect((await bo.see(club)).tables.map((it) => it.code)).toEqual([code])
    },
  )

  test('someone who is removed during a game plays it to its end, and no other', async () => {
    const { url, soon } = await start()
    const { club, path, people } = await clubOf(url, ['Ana', 'Bo'])
    const [ana, bo] = people
    const { code, devices } = await tableOf(people, club)
    await startGame(devices)
    const { key } = roomOf(devices[0])
    await ana.must('DELETE', `${path}/members/${bo.id}`)
    await devices[0].until(({ room }) => room.key !== key)
    await finishGame(devices)
    await soon(() => bo.attempt('GET', `rooms/${code}`)).toBe('403 room_private')
  })

  test('nor do they play a rematch that starts at once', async () => {
    const { url } = await start()
    const { club, path, people } = await clubOf(url, ['Ana', 'Bo', 'Cy'])
    const { code, devices } = await tableOf(people, club)
    await startGame(devices)
    const { key } = roomOf(devices[0])
    await people[1].must('DELETE', `${path}/members/${people[1].id}`)
    await devices[0].until(({ room }) => room.key !== key)
    await finishGame(devices)
    await must(devices[0], { type: 'start' })
    // The clock stands still, so only the end of the game can have set this off.
    await expect.poll(() => people[1].attempt('GET', `rooms/${code}`)).toBe('403 room_private')
  })

  test('nor do they stay by passing their seat or the key to another browser', async () => {
    const { url, soon } = await start()
    const { club, path, people } = await clubOf(url, ['Ana', 'Bo'])
    const [guest, heir, twin] = ['Cy', 'Bo', 'Di'].map((name) => new Caller(url, name))
    const { code, devices } = await tableOf([...people, guest], club)
    await startGame(devices)
    const old = roomOf(devices[0]).key
    await people[0].must('DELETE', `${path}/members/${people[1].id}`)
    const { key } = (await devices[1].until(({ room }) => room.key !== old)).room

    const offer = newToken()
    await must(devices[1], { type: 'offerSeat', seat: 2, key: offer })
    for (const [{ token }, command] of [
      [heir, { type: 'claimSeat', key: offer }],
      [twin, { type: 'reserve', name: 'Di' }],
    ]) {
      const browser = wire(url, { room: code, key, token })
      await browser.admitted
      expect(await browser.attempt(command)).toBe('ok')
    }
    await finishGame([devices[0], await visit(url, code, heir.token), devices[2]])
    for (const it of [heir, twin])
      await soon(() => it.attempt('GET', `rooms/${code}`)).toBe('403 room_private')
    expect(await guest.attempt('GET', `rooms/${code}`)).toBe('200')
  })

  test('unlinking a device ends the invite that it has seen', async () => {
    const { url } = await start()
    const { club, path, people } = await clubOf(url, ['Ana', 'Bo'])
    const [bo, laptop] = [people[1], new Caller(url, 'Bo')]
    await link(bo, laptop)
    const { invite } = await laptop.see(club)
    type Listed = { devices: { id: string; current: boolean }[] }
    const { devices } = await bo.must<Listed>('GET', 'me/devices')
    await bo.must('DELETE', `me/devices/${devices.find(({ current }) => !current).id}`)
    expect(await laptop.attempt('POST', `${path}/members`, { name: 'Eve', invite })).toBe(
      '403 wrong_invite',
    )
    await new Caller(url, 'Cy').join(await bo.see(club))
  })

  test('a game in which nothing was thrown counts for nothing', async () => {
    const { club, people } = await clubOf((await start()).url, ['Ana', 'Bo'])
    const { devices } = await tableOf(people, club)
    await startGame(devices)
    await must(devices[1], { type: 'quit', seat: roomOf(devices[1]).seats[1].id })
    expect(await people[0].tally(club)).toEqual({ Ana: [0, 0], Bo: [0, 0] })
    expect((await people[0].see(club)).games).toMatchObject([{ counted: false, winner: null }])
  })

  test('a stand-in’s win is nobody’s, and the game’s row says who was away', async () => {
    const clock = new TestClock()
    const dice = loadedDice([[1, 1, 1, 2, 3]])
    const { url } = await appFor({ env: await envFor(), clock, dice })
    const { club, path, people } = await clubOf(url, ['Ana', 'Bo'])
    const { devices } = await tableOf(people, club)
    await startGame(devices)
    const { turn, seats } = gameOf(devices[0])
    const present = devices[1 - turn]
    clock.advance(61_000)
    await must(present, { type: 'standIn', seat: seats[turn] })
    await Promise.all([
      playOn(present),
      expect.poll(() => (clock.advance(1), gameOf(present).over)).toBe(true),
    ])
    expect(gameOf(present).winner).toBe(turn)
    expect((await people[0].see(club)).games).toMatchObject([{ winner: null, away: [turn] }])
    expect(await people[0].tally(club)).toEqual({ Ana: [0, 0], Bo: [0, 0] })
    expect(await people[0].must('GET', `${path}/records`)).toEqual({ records: [] })
  })

  test('typing a member’s name takes nothing, until they or an organiser confirm it', async () => {
    const { url } = await start()
    const { club, path, people } = await clubOf(url, ['Ana', 'Walt', 'Cy'])
    const [ana, walt, cy] = people
    await ana.enter(club, [walt, ana])
    const [again, impostor] = [new Caller(url, 'Walt'), new Caller(url, 'Walt')]
    const body = { name: 'walt ', invite: club.invite, askIfTaken: true }
    expect(await again.attempt('POST', `${path}/members`, body)).toBe('409 name_taken')
    for (const route of ['members', 'claims']) {
      const guess = { ...body, invite: 'wrong' }
      expect(await again.attempt('POST', `${path}/${route}`, guess)).toBe('403 wrong_invite')
    }

    const claim = (who: Caller) => who.must<MemberClaim>('POST', `${path}/claims`, body)
    const [real, fake] = [await claim(again), await claim(impostor)]
    expect(await claim(again)).toEqual(real)
    const waiting = async (who: Caller) =>
      (await who.must<{ claims: MemberClaim[] }>('GET', `${path}/claims`)).claims.length
    expect([await waiting(ana), await waiting(walt), await waiting(cy)]).toEqual([2, 2, 0])
    expect(await again.attempt('GET', path)).toBe('403 not_member')
    expect(await again.attempt('PUT', `${path}/claims/${real.id}`)).toBe('403 not_member')
    expect(await cy.attempt('PUT', `${path}/claims/${real.id}`)).toBe('404 not_found')

    await ana.must('DELETE', `${path}/claims/${fake.id}`)
    const preview = (who: Caller) => who.must<ClubPreview>('POST', `${path}/preview`, body)
    expect(await preview(impostor)).toMatchObject({ member: false, claim: null })
    expect(await preview(again)).toMatchObject({ member: false, claim: real })
    await walt.must('PUT', `${path}/claims/${real.id}`)
    expect(await waiting(ana)).toBe(0)
    await playGame((await tableOf([again, ana], club)).devices)
    const tally = await again.tally(club)
    expect([Object.keys(tally).sort(), tally.Walt[0]]).toEqual([['Ana', 'Cy', 'Walt'], 2])

    // A claim rests on the invite, and ends with it.
    await claim(impostor)
    await ana.must('DELETE', `${path}/members/${cy.id}`)
    expect(await waiting(ana)).toBe(0)
    expect(await impostor.attempt('POST', `${path}/members`, { name: 'walt' })).toBe(
      '403 wrong_invite',
    )
  })

  test('being counted with an organiser gives no power over them', async () => {
    const { url } = await start()
    const { club, path, people } = await clubOf(url, ['Ana', 'Annie'])
    const [ana, annie] = people
    await ana.must('PATCH', `${path}/members/${ana.id}`, { mergedInto: annie.id })
    await annie.must('DELETE', `${path}/members/${annie.id}`)
    expect((await ana.see(club)).members).toMatchObject([{ organiser: true, mergedInto: null }])
  })

  test('a member can take over after 60 days of running time without an organiser', async () => {
    const { app, url, clock } = await start()
    const { club, path, people } = await clubOf(url, ['Ana', 'Bo', 'Cy'])
    const [ana, bo, cy] = people
    const takeOver = (who: Caller) => who.attempt('POST', `${path}/take-over`)
    clock.advance(59 * DAY_MS)
    await ana.must('GET', 'me')
    clock.advance(59 * DAY_MS)
    await app.restart(() => clock.advance(100 * DAY_MS))
    expect([await takeOver(bo), (await bo.see(club)).mayTakeOver]).toEqual([
      '403 not_organiser',
      false,
    ])

    clock.advance(DAY_MS + HOUR_MS)
    expect((await bo.see(club)).mayTakeOver).toBe(true)
    expect([await takeOver(bo), await takeOver(bo), await takeOver(cy)]).toEqual([
      '204',
      '204',
      '403 not_organiser',
    ])
    expect((await ana.see(club)).members.map(({ organiser }) => organiser)).toEqual([
      true,
      true,
      false,
    ])
  })

  test('an erased name goes from a title that was made from it, and from no other', async () => {
    const { url } = await start()
    const made = { name: 'Quillon’s club', namedAfterMaker: true }
    for (const [sent, rename, left] of [
      [made, undefined, /^Club \w{8}$/],
      [made, 'Sundays', /^Sundays$/],
      [{ name: 'The Family' }, undefined, /^The Family$/],
    ] as const) {
      const { club, path, people } = await clubOf(url, ['Quillon', 'Bo'], sent)
      const [maker, bo] = people
      await maker.must('PATCH', `${path}/members/${maker.id}`, { name: 'Q' })
      await maker.must('PATCH', path, { name: rename })
      await maker.must('DELETE', 'me')
      expect((await bo.see(club)).name).toMatch(left)
    }
  })

  test.each(['still sits', 'has left'])(
    'an erased name goes from the invitation of whoever got the seat, and %s',
    async (how) => {
      const { url } = await start()
      const [ana, quillon, heir] = ['Ana', 'Quillon', 'Bo'].map((name) => new Caller(url, name))
      const { code: table, devices } = await tableOf([ana, quillon])
      await startGame(devices)
      const [seat, key] = [roomOf(devices[1]).seats[1].id, 'a-key-that-is-long-enough']
      await must(devices[1], { type: 'offerSeat', seat, key })
      const taken = await visit(url, table, heir.token)
      await must(taken, { type: 'claimSeat', key })
      if (how === 'has left') {
        await inStep([devices[0], taken])
        await finishGame([devices[0], taken])
        await must(taken, { type: 'quit', seat })
      }
      const { code } = await ana.must<CreatedClub>('POST', 'clubs', { name: 'Ours', table })
      const invited = async () =>
        (await heir.must<ClubPreview>('POST', `clubs/${code}/preview`, {})).invited
      expect(await invited()).toMatchObject([{ name: 'Quillon' }])
      await quillon.must('DELETE', 'me')
      expect(await invited()).toMatchObject([{ name: 'Player 2' }])
      expect((await heir.must<Me>('GET', 'me')).invitations).toHaveLength(1)
    },
  )
}
