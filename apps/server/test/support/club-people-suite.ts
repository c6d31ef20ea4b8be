import type { ClubPreview, CreatedClub, Me, Night, Profile } from '@tenk/protocol'
import { expect, test } from 'vitest'
import { loadedDice, seededDice } from './app.ts'
import { Caller, clubOf, playGame, tableOf } from './clubs.ts'
import { link } from './linked.ts'
import { arriveAt, bankOnce, nightOf } from './nights.ts'
import { appFor } from './table.ts'

/** Someone else on this caller's device. */
const beside = ({ url, token }: Caller, name: string) => new Caller(url, name, token)

async function personOf(who: Caller) {
  const { people } = await who.must<Profile>('GET', 'me/profile')
  return people.find(({ name }) => name === who.name).id
}

const merge = async (who: Caller, into: Caller) =>
  who.must('POST', `me/people/${await personOf(who)}/merge`, { into: await personOf(into) })

/** Gives the same person on a device of their own. */
async function moveOut(who: Caller) {
  const { key } = await who.must<{ key: string }>('POST', `me/people/${await personOf(who)}/move`)
  const phone = Object.assign(new Caller(who.url, who.name), { id: who.id })
  await phone.must('POST', 'me/links/claim', { key })
  return phone
}

/** How a club follows its members' people, which must be the same in every database. */
export function clubPeopleSuite(envFor: () => Promise<Record<string, string>>) {
  const start = async (dice = seededDice(1)) => (await appFor({ env: await envFor(), dice })).url

  test('people who are joined are one member, with the games and the role of both', async () => {
    const url = await start()
    const { club, path, people } = await clubOf(url, ['Tom', 'Dana'])
    const [tom, dana] = people
    const [twin, guest] = [beside(dana, 'Dana K'), beside(dana, 'D')]
    await twin.join(club)
    await tom.must('PATCH', `${path}/members/${twin.id}`, { organiser: true })
    await tom.enter(club, [dana, tom])
    await twin.enter(club, [twin, tom])
    const { winner } = await playGame((await tableOf([tom, guest], club)).devices)

    await merge(twin, dana)
    await merge(guest, dana)
    const won = Number(winner === 'D')
    expect(await tom.tally(club)).toEqual({ Dana: [3, 2 + won], Tom: [3, 1 - won] })
    const { members, invite } = await dana.see(club)
    expect(members).toMatchObject([{ id: tom.id }, { id: dana.id, organiser: true, you: true }])
    expect(invite).toBe(club.invite)
  })

  test('linking keeps a member’s keys, and makes one of two memberships', async () => {
    const url = await start()
    const { club, people } = await clubOf(url, ['Tom', 'D’Arcy', "d'arcy"])
    const [tom, laptop, phone] = people
    await tom.enter(club, [laptop, tom])
    await tom.enter(club, [tom, phone])
    await link(laptop, phone)
    expect(await phone.tally(club)).toEqual({ 'D’Arcy': [2, 1], Tom: [2, 1] })
    expect(await phone.see(club)).toMatchObject({ invite: club.invite, members: { length: 2 } })
  })

  test('a person who moves takes their membership, and the last one takes the keys', async () => {
    const url = await start()
    const { club, path, people } = await clubOf(url, ['Ben', 'Tom'])
    const [ben, tom] = people
    const mum = beside(ben, 'Mum')
    await mum.join(club)
    await tom.enter(club, [ben, tom])

    const phone = await moveOut(ben)
    expect(await phone.see(club)).toMatchObject({ organiser: true, invite: club.invite })
    expect(await phone.tally(club)).toEqual({ Ben: [1, 1], Tom: [1, 0], Mum: [0, 0] })
    const { organiser, members } = await mum.see(club)
    expect([organiser, members.filter(({ you }) => you)]).toMatchObject([false, [{ id: mum.id }]])

    const { devices } = await tableOf([tom], club)
    const { key } = devices[0].state.room
    const laptop = await moveOut(mum)
    expect(await mum.attempt('GET', path)).toBe('403 not_member')
    expect((await laptop.see(club)).invite).not.toBe(club.invite)
    await devices[0].until(({ room }) => room.key !== key)
  })

  test('an invitation and a claim go with their person', async () => {
    const url = await start()
    const [tom, ben] = [new Caller(url, 'Tom'), new Caller(url, 'Ben')]
    const { code: table, devices } = await tableOf([tom, ben])
    await playGame(devices)
    const club = await tom.must<CreatedClub>('POST', 'clubs', { name: 'Ours', table })
    const [path, again] = [`clubs/${club.code}`, beside(ben, 'Tom')]
    await again.must('POST', `${path}/claims`, { name: 'Tom', invite: club.invite })

    const [phone, laptop] = [await moveOut(ben), await moveOut(again)]
    expect((await ben.must<Me>('GET', 'me')).invitations).toEqual([])
    await phone.must('POST', `${path}/members`, { name: 'Ben' })
    expect((await phone.tally(club)).Ben[0]).toBe(1)
    const { claim } = await laptop.must<ClubPreview>('POST', `${path}/preview`, {})
    await tom.must('PUT', `${path}/claims/${claim.id}`)
    expect((await laptop.see(club)).members.at(-1)).toMatchObject({
      you: true,
      mergedInto: expect.any(String),
    })
  })

  test('a person who is erased alone passes their role on, and the others of the device stay', async () => {
    const url = await start()
    const { club, people } = await clubOf(url, ['Ben', 'Tom'])
    const [ben, tom] = people
    const mum = beside(ben, 'Mum')
    await mum.join(club)
    await tom.enter(club, [mum, ben])
    await ben.must('POST', `me/people/${await personOf(ben)}/erase`)
    expect(await mum.tally(club)).toEqual({ Mum: [1, 1], Tom: [0, 0] })
    const page = await tom.see(club)
    expect(page).toMatchObject({ organiser: true, invite: club.invite })
    expect(JSON.stringify(page)).not.toContain('"Ben"')
  })

  test('a game that is given to another person counts for them, or for nobody', async () => {
    const url = await start()
    const { club, people } = await clubOf(url, ['Tom', 'Eve'])
    const [tom, eve] = people
    const [finn, guest] = [beside(eve, 'Finn'), beside(eve, 'Guest')]
    await finn.join(club)
    await guest.must('POST', 'me/people', { name: guest.name })
    const { id, winner } = await playGame((await tableOf([eve, tom], club)).devices)
    const place = (await tom.see(club)).games[0].players.indexOf('Eve')
    const [won, none] = [Number(winner === 'Eve'), [0, 0]]
    const give = async (to: Caller) => {
      await eve.must('PUT', `me/games/${id}/person`, { place, person: await personOf(to) })
      return tom.tally(club)
    }
    expect(await give(finn)).toEqual({ Finn: [1, won], Tom: [1, 1 - won], Eve: none })
    expect(await give(guest)).toEqual({ Finn: none, Tom: none, Eve: none })
    expect(await give(eve)).toEqual({ Eve: [1, won], Tom: [1, 1 - won], Finn: none })
  })

  test('a night under way follows a game that is given, people who are joined and one who moves', async () => {
    const url = await start(loadedDice(Array(10).fill([1, 5, 3, 4, 4])))
    const { club, people, organiser, path, see, next } = await nightOf(url, 2, 2, 2)
    const [table] = (await next()).tables
    for (const phone of await arriveAt(table, people)) await bankOnce(phone)
    await organiser.must('POST', `${path}/tables/${table.code}/end`)
    const lines = ({ standings }: Night) =>
      Object.fromEntries(standings.map((it) => [it.name, [it.games, it.present]]))

    const child = beside(people[1], 'Leo')
    await child.join(club)
    const [game] = (await child.see(club)).games
    const given = { place: game.players.indexOf('P1'), person: await personOf(child) }
    await child.must('PUT', `me/games/${game.id}/person`, given)
    expect(lines(await see())).toEqual({ P0: [1, true], P1: [0, true], Leo: [1, false] })

    await merge(child, people[1])
    expect(lines(await see())).toEqual({ P0: [1, true], P1: [1, true] })
    const phone = await moveOut(people[1])
    await arriveAt((await next()).tables[0], [organiser, phone])
  })

  test('a maker who hands the club over without joining loses its invite', async () => {
    const url = await start()
    const [maker, bo] = [new Caller(url, 'Ana'), new Caller(url, 'Bo')]
    const club = await maker.must<CreatedClub>('POST', 'clubs', { name: 'Ours' })
    const members = `clubs/${club.code}/members`
    await bo.join(club)
    await maker.must('PATCH', `${members}/${bo.id}`, { organiser: true, handOver: true })
    const back = { name: 'Ana', invite: club.invite }
    expect(await maker.attempt('POST', members, back)).toBe('403 wrong_invite')
  })

  test('a recovery link that is used in many private windows leaves the club’s link as it is', async () => {
    const { club, people } = await clubOf(await start(), ['Ada', 'Bo'])
    const { secret } = await people[1].must<{ secret: string }>('POST', 'me/recovery')
    for (let window = 0; window < 22; window++)
      await new Caller(people[1].url, 'Bo').must('POST', 'me/recovery/claim', { secret })
    expect(await people[0].see(club)).toMatchObject({ invite: club.invite })
  })
}
