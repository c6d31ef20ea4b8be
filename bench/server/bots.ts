import { setTimeout as delay } from 'node:timers/promises'
import { fetchAdvice } from '@tenk/client'
import { alternate, dismiss, ROOMS, seatAt, type Load } from './load.ts'
import { ratioRow } from './report.ts'
import { Subject } from './subject.ts'

/** Only against one player does a perfect bot need the solution, which is the most to hand over. */
const PLAYERS = 2

/** Plays flat out, and gives the main thread's time with how many moves people and all have made. */
async function play({ subjects: [subject], tables }: Load, seconds: number) {
  const steps = () => tables.reduce((sum, { game }) => sum + (game?.step ?? 0), 0)
  const [microsBefore, stepsBefore] = [await subject.mainMicros(), steps()]
  const until = performance.now() + seconds * 1000
  let byPeople = 0
  await Promise.all(
    tables.map(async (table) => {
      for (await table.untilOwnTurn(); performance.now() < until; await table.untilOwnTurn()) {
        await table.move()
        byPeople++
      }
    }),
  )
  const micros = (await subject.mainMicros()) - microsBefore
  return { micros, byPeople, moves: steps() - stepsBefore }
}

export async function bots(): Promise<void> {
  const subject = await Subject.tenk({ BOT_PACE_MS: '0' })
  const position = { rules: 'classic' as const, scores: [0, 0], hand: 0, dice: [1] }
  for (;;) {
    const advice = await fetchAdvice(subject.url, position)
    if (advice.ok && advice.value) break
    await delay(200)
  }
  const mixed = await seatAt([subject], ROOMS, { players: PLAYERS, bots: 1 })
  const people = await seatAt([await Subject.tenk()], ROOMS, { players: PLAYERS })
  for (const load of [mixed, people]) await play(load, 8)
  let personMicros = 0
  // The people go first, so that their cost is known when it is taken out of the mixed tables'.
  const figures = await alternate(7, [people, mixed], async (load) => {
    const { micros, byPeople, moves } = await play(load, 2)
    if (load === people) return { micros: (personMicros = micros / moves) }
    return { micros: (micros - byPeople * personMicros) / (moves - byPeople) }
  })
  const { a, b, ratio } = figures('micros')
  const what = "Main-thread CPU for a perfect bot's move, against a person's"
  ratioRow(what, { a: b, b: a, ratio: 1 / ratio }, 'µs', 1.5)
  await Promise.all([mixed, people].map(dismiss))
}
