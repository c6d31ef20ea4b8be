import { expect, test } from 'vitest'
import { loadedDice, TestClock } from '../support/app.ts'
import { Caller, playGame, SHORT, tableOf } from '../support/clubs.ts'
import { DATE } from '../support/daily.ts'
import { limited, times } from '../support/limited.ts'
import { wired } from '../support/wire.ts'

const PEOPLE = 60
const POSITION = { scores: [0, 0, 0], hand: 0, dice: [1, 5, 2, 3, 3] }

test('a pub of 60 on one address, all tapping at the same moment, meets no limit', async () => {
  const clock = new TestClock()
  const { url } = await limited({ clock, dice: loadedDice([]) })
  const people = Array.from({ length: PEOPLE }, (_, n) => new Caller(url, `Guest ${n}`))
  const everyone = <T>(act: (person: Caller, n: number) => Promise<T>) =>
    Promise.all(people.map(act))

  await everyone(async (person) => {
    const files = await times(6, async () => (await fetch(`${url}icon.svg`)).text())
    expect(files).toEqual(Array(6).fill(expect.stringContaining('<svg')))
    expect((await fetch(url)).status).toBe(200)
    await Promise.all([
      ...['server', 'me', 'me/profile', 'me/games', 'me/alerts', `daily/${DATE}`].map((path) =>
        person.must('GET', path),
      ),
      person.must('POST', 'me/restore'),
      person.must('POST', 'me/cookie'),
    ])
  })

  // Each opens two tables of their own, and stays connected to both.
  await everyone((person) =>
    times(2, async () => {
      const { code } = await person.must<{ code: string }>('POST', 'rooms', { rules: SHORT })
      await wired(url, code, person.token)
    }),
  )
  await everyone(async (person, n) => {
    for (const seed of [n, n + PEOPLE]) await person.must('POST', 'puzzles', { seed })
    await times(5, () => person.must('POST', 'advice', POSITION))
  })

  const games = await times(PEOPLE / 3, async (n) => {
    const { devices } = await tableOf(people.slice(3 * n, 3 * n + 3))
    return (await playGame(devices)).id
  })
  await everyone(async (person, n) => {
    const game = `games/${games[Math.floor(n / 3)]}`
    await Promise.all([person.must('GET', game), person.must('GET', `${game}/review`)])
  })

  // A minute on the home page.
  for (let polls = 0; polls < 20; polls++) {
    clock.advance(3000)
    await everyone((person) => person.must('GET', 'me'))
  }
})
