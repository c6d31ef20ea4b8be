import { expect, test } from 'vitest'
import { clubOf, playGame, startGame, tableOf } from './clubs.ts'
import { tenk } from './command.ts'
import { appFor, idOf, must, visit } from './table.ts'

/** The operator's commands beside a running server, on a new database that `place` names. */
export function operatorSuite(name: string, place: () => Promise<Record<string, string>>) {
  test(`on ${name} the operator lists, closes and erases while the server runs`, async () => {
    const env = await place()
    const { url } = await appFor({ env })
    const said = async (...words: string[]) => (await tenk(words, env)).out
    const { club, people, path } = await clubOf(url, ['Ada', 'Zoë\u202e'])
    const [ada, zoe] = people
    const [kept, closed] = [await tableOf(people, club), await tableOf([ada])]
    const { id } = await playGame(kept.devices)
    await startGame(closed.devices)
    const watcher = await visit(url, closed.code)
    await must(watcher, { type: 'chat', name: 'Zoe’s fan', text: 'Well played' })
    await zoe.must('PATCH', 'me/profile', { name: 'Rosalind', samePerson: true })

    const [status, tables, clubs, players, unknown] = await Promise.all([
      said('status'),
      said('tables'),
      said('clubs', 'the', 'FAMILY'),
      said('players', 'zoe'),
      tenk(['erase', 'nobody'], env),
    ])
    expect(status).toMatch(/Tables +1 playing, 0 in the lobby, 1 after a game\nGames +1 finished/)
    expect(status).toMatch(/Players +2\nClubs +1\n/)
    expect(tables).toMatch(new RegExp(`\\n${closed.code} .* playing +Ada\\n${kept.code} .* over `))
    expect(clubs).toMatch(new RegExp(`\\n${club.code} .* UTC +2 +1 +The Family\\n$`))
    const zoesId = (await zoe.must('GET', 'me')).id
    expect(players.trim().split('\n').slice(1)).toEqual([
      expect.stringMatching(`^${idOf(watcher)} .* 0 +Zoe’s fan`),
      expect.stringMatching(`^${zoesId} .* 1 +Zoë.*, Rosalind`),
    ])
    expect(players + tables).not.toContain('\u202e')
    expect(unknown).toMatchObject({ status: 1, err: expect.stringContaining('no player "nobody"') })

    const [appointed, nobody] = await Promise.all([
      said('appoint', club.code.toLowerCase(), zoe.id),
      tenk(['appoint', club.code, 'Some', 'Stranger'], env),
    ])
    expect(appointed).toMatch(/ is now an organiser of .*\n$/)
    expect(await zoe.see(club)).toMatchObject({ organiser: true })
    expect(nobody).toMatchObject({ status: 1, err: expect.stringMatching(`${ada.id} +yes +Ada`) })

    expect(
      await Promise.all([said('close', closed.code.toLowerCase()), said('erase', zoesId)]),
    ).toEqual([
      `The table ${closed.code} is closed.\n`,
      expect.stringContaining(`The player ${zoesId} is erased.`),
    ])
    expect(await ada.attempt('GET', `rooms/${closed.code}`)).toBe('404 room_not_found')
    expect(await said('tables')).not.toContain(closed.code)
    expect(JSON.stringify(await ada.must('GET', `games/${id}`))).not.toContain('Zoë')
    expect(await zoe.attempt('GET', path)).toMatch(/^403/)

    expect(await said('close', club.code)).toBe(`The club ${club.code} is closed.\n`)
    expect(await ada.attempt('GET', path)).toMatch(/^40[34]/)
    expect((await ada.must('GET', 'me/games')).games.map((game) => game.id)).toContain(id)
  })
}
