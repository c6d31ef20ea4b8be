import type { Profile } from '@tenk/protocol'
import { expect, test } from 'vitest'
import { Caller, clubOf, playGame, tableOf } from './clubs.ts'
import { Browser } from './players.ts'
import { appFor, must, roomOf, visit } from './table.ts'

/** What a change to a player does in their clubs, which must be the same in every database. */
export function memberSuite(envFor: () => Promise<Record<string, string>>) {
  const start = async () => (await appFor({ env: await envFor() })).url

  test('a slip in one’s name can be corrected, and a new name keeps the membership', async () => {
    const url = await start()
    const { club, people } = await clubOf(url, ['Mum', 'Dad'])
    const [mum, dad] = people
    async function gamesAfterOneAs(name: string) {
      await playGame((await tableOf([mum, new Caller(url, name, dad.token)], club)).devices)
      return (await mum.see(club)).standings.find(({ member }) => member === dad.id).games
    }
    expect(await gamesAfterOneAs('Dda')).toBe(0)
    const { people: own } = await dad.must<Profile>('GET', 'me/profile')
    const [into, slip] = ['Dad', 'Dda'].map((name) => own.find((it) => it.name === name).id)
    await dad.must('POST', `me/people/${slip}/merge`, { into })
    await dad.must('PUT', `me/people/${into}`, { name: 'Papa' })
    expect(await gamesAfterOneAs('Papa')).toBe(2)
  })

  test('an unlinked device is shut out of the private tables whose keys it was given', async () => {
    const url = await start()
    const { club, people } = await clubOf(url, ['Ada', 'Bo'])
    const [ada, bo] = people
    const phone = new Browser(url, ada.token)
    const laptop = await new Browser(url).linkTo(phone)
    const tables = [await tableOf([ada]), await tableOf([bo], club), await tableOf([bo])]
    const hosts = tables.map(({ devices }) => devices[0])
    for (const host of hosts) await must(host, { type: 'configure', private: true })
    const othersKey = roomOf(hosts[2]).key
    const open = [
      await visit(url, tables[0].code, laptop.token),
      await visit(url, tables[1].code, laptop.token),
    ]

    await phone.unlink(laptop)
    await expect
      .poll(() => open.map(({ state }) => state.refusal))
      .toEqual(['room_private', 'room_private'])
    await must(hosts[0], { type: 'chat', text: 'Still here' })
    expect(roomOf(hosts[2]).key).toBe(othersKey)
  })
}
