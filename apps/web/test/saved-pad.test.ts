import { PAD_VERSIONS } from '@tenk/protocol'
import { newGame, PRESETS } from '@tenk/rules'
import { expect, test } from 'vitest'
import { resultFor } from '../src/screens/pad/night-result.ts'
import { EMPTY_DRAFT, readGame, writeGame, type PadGame } from '../src/screens/pad/pad-game.ts'
import {
  afterDeletion,
  confirmed,
  gameFrom,
  isSaved,
  meet,
  sharedOf,
  withVersion,
} from '../src/screens/pad/saved-game.ts'

const play = (game: PadGame, points: number): PadGame => ({
  ...game,
  entries: [...game.entries, { points, type: 'points', player: game.entries.length % 2 }],
})

/** As any device gets it from the server. */
function fetched(sent: PadGame): PadGame {
  const [{ body }, { saved }] = [sharedOf(sent), sent]
  const game = body && saved && gameFrom(sent.id, { versions: saved.versions, game: body })
  if (!game) throw new Error('That game cannot be saved.')
  return game
}

const save = (game: PadGame) => fetched(withVersion(game))
const pointsIn = (games: PadGame[]) =>
  games.map(({ entries }) => entries.map((it) => ('points' in it ? it.points : 0)))

const EMPTY: PadGame = {
  ...{ id: 'g', playedAt: 1, names: ['Ana', 'Ben'], players: 2, starter: 0, entries: [] },
  choice: { preset: 'classic', rules: { ...PRESETS.classic, target: 5000 }, name: 'Ours' },
  ...{ draft: EMPTY_DRAFT, mode: 'points', undo: [] },
}
const begun = save(play(EMPTY, 1000))

test('a game counts as saved once the server has answered, also after a reload', () => {
  const sent = withVersion(play(begun, 500))
  const answered = sent.saved ? confirmed(sent, sent.saved) : sent
  const reloaded = readGame(JSON.parse(JSON.stringify(writeGame(answered))))
  expect([sent, reloaded ?? sent, play(answered, 50)].map(isSaved)).toEqual([false, true, false])
})

test('a device that is only behind follows, however far, and though its last answer was lost', () => {
  const unanswered = withVersion(play(begun, 500))
  const theirs = save(play(fetched(unanswered), 600))
  for (const own of [begun, unanswered, { ...begun, names: ['Anna', 'Ben'] }]) {
    expect(pointsIn(meet(withVersion(own), theirs))).toEqual([[1000, 500, 600]])
  }
  let far = theirs
  for (let turn = 0; turn < PAD_VERSIONS; turn++) far = save(play(far, 50))
  expect(meet(begun, far)).toMatchObject([{ entries: far.entries }])
})

test('turns that the other device has not seen are never dropped', () => {
  const theirs = save(play(begun, 600))
  const both = meet(withVersion(play(begun, 500)), theirs)
  expect(pointsIn(both)).toEqual([
    [1000, 500],
    [1000, 600],
  ])
  expect(both).toMatchObject([{ copyOf: 'g', saved: undefined }, { id: 'g' }])
  expect(meet(withVersion({ ...begun, entries: [] }), theirs)).toHaveLength(2)
  // The server was restored from a backup, and another device went on from there.
  expect(meet(save(play(begun, 500)), theirs)).toHaveLength(2)
  expect(afterDeletion(begun, 'deleted')).toEqual([])
  expect(afterDeletion(play(begun, 500), 'deleted')).toMatchObject([{ apart: 'deleted' }])
})

test('a rename and another device’s turns or rename are put together, whichever arrives first', () => {
  const [renamed, played] = [{ ...begun, names: ['Anna', 'Ben'] }, play(begun, 500)]
  const together = [{ id: 'g', names: renamed.names, entries: played.entries }]
  expect(meet(withVersion(renamed), save(played))).toMatchObject(together)
  const ahead = meet(withVersion(played), save(renamed))
  expect(ahead).toMatchObject(together)
  expect(ahead.map(isSaved)).toEqual([false])
  expect(meet(withVersion(renamed), save({ ...begun, names: ['Ana', 'Bo'] }))).toMatchObject([
    { names: ['Anna', 'Bo'] },
  ])
  expect(meet(withVersion(play(renamed, 600)), save(played))).toMatchObject([
    { names: renamed.names },
    { names: renamed.names },
  ])
  // The rename arrived, its answer did not, and the other device took it back.
  const unanswered = withVersion(renamed)
  const back = save({ ...fetched(unanswered), names: begun.names })
  expect(meet(unanswered, back)).toMatchObject([{ names: begun.names }])
})

test('two new names for one player are both kept, with all the turns, until someone chooses', () => {
  const anna = { ...begun, names: ['Anna', 'Ben'] }
  const annie = { ...begun, names: ['Annie', 'Ben'] }
  for (const [own, theirs, points] of [
    [anna, annie, [1000]],
    [play(anna, 500), annie, [1000, 500]],
    [anna, play(annie, 500), [1000, 500]],
  ] as const) {
    const both = meet(withVersion(own), save(theirs))
    expect(both).toMatchObject([
      { copyOf: 'g', names: anna.names },
      { id: 'g', names: annie.names },
    ])
    expect(pointsIn(both)).toEqual([points, points])
  }
  expect(meet(withVersion(anna), save(anna))).toHaveLength(1)
})

test('a late answer does not take back what another tab has written since', () => {
  const earlier = save(play(begun, 500))
  const now = save(play(earlier, 600))
  expect(meet(now, earlier)).toEqual([now])
})

test('a night gets a score for exactly those who are at the table now', () => {
  const night = { club: 'C', table: 'T', round: 1, number: 1, members: ['a', 'b'], marks: [] }
  const game = { ...newGame(3), scores: [4000, 900, 1200], over: true, winner: 0 }
  const seated = ['Ben', 'Cy', 'Di'].map((name) => ({ name, member: name.charAt(0).toLowerCase() }))
  expect(resultFor(night, ['Ana', 'Benny', 'cy'], game, seated)).toEqual({
    scores: [
      { member: 'b', score: 900, quit: false },
      { member: 'c', score: 1200, quit: false },
      { member: 'd', score: 0, quit: true },
    ],
    winner: 'c',
    mark: 'c b:900 c:1200 d:0',
  })
})
