import { commandSchema, REFUSALS } from '@tenk/protocol'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { loadedDice, TestClock } from '../support/app.ts'
import { reachInto } from '../support/sqlite.ts'
import { appFor, begin } from '../support/table.ts'
import { wired } from '../support/wire.ts'

test('input of any shape is answered, and a refusal changes nothing', async () => {
  const { url, logged, dataDir } = await appFor({
    dice: loadedDice([]),
    clock: new TestClock(),
    env: { BOT_PACE_MS: '1000' },
  })
  const { code, devices } = await begin(url, ['Ada', 'Bo'])
  // With these gone, nothing stirs or moves by itself between two looks at the state.
  for (const device of devices) device.close()
  const db = reachInto(dataDir)
  const stored = db.prepare(
    `select snapshot, (select json_group_array(json_array(seq, body)) from log where seq > snapshot_seq) as log, (select count(*) from games) as games from rooms`,
  )
  /** All that is stored, and all that the room in memory shows to a tab that has just connected. */
  async function wholeState() {
    const tab = await wired(url, code, devices[0].token)
    await tab.socket.emitWithAck('probe')
    tab.socket.disconnect()
    return [stored.all(), tab.heard]
  }
  const senders = [await wired(url, code, devices[0].token), await wired(url, code)]
  await expect.poll(() => senders[1].latest('room').seats[1].present).toBe(false)
  let state = await wholeState()
  const types = commandSchema.def.options.map((option) => option.shape.type.def.values[0])
  const orJunk = (likely) =>
    fc.oneof({ weight: 6, arbitrary: likely }, fc.jsonValue({ maxDepth: 2 }))
  const [number, text] = [
    fc.integer({ min: -1, max: 6 }),
    fc.string({ unit: 'binary', maxLength: 24 }),
  ]
  const fields = {
    ...{ type: fc.constantFrom(...types, '__proto__', 'toString'), id: fc.uuid() },
    ...{ seat: number, step: number, hold: fc.array(number), seats: fc.array(number) },
    ...{ name: text, text, gameId: text, device: text, key: fc.uuid(), approve: fc.boolean() },
    ...{ level: fc.constant('easy'), rules: fc.constant('farkle'), locked: fc.boolean() },
  }
  const command = fc.record(
    Object.fromEntries(Object.entries(fields).map(([name, it]) => [name, orJunk(it)])),
  )
  const seen = new Set()
  const property = fc.asyncProperty(
    fc.constantFrom(...senders),
    orJunk(command),
    async (sender, payload) => {
      sender.socket.emit('signal', payload)
      const answer = await sender.socket.emitWithAck('command', payload)
      seen.add(answer.code ?? 'ok')
      if (answer.ok) return void (state = await wholeState())
      expect(Object.keys(REFUSALS)).toContain(answer.code)
      expect(answer.message).toMatch(/\w/)
      expect(await wholeState()).toEqual(state)
    },
  )
  fc.configureGlobal({ endOnFailure: true })
  await fc.assert(property, { seed: 5, numRuns: 1500 })
  expect([...seen]).toEqual(expect.arrayContaining(['ok', 'bad_request', 'not_host', 'not_seated']))
  expect(seen).not.toContain('unavailable')
  expect(logged.filter((line) => JSON.parse(line).level >= 40)).toEqual([])
  expect(senders[1].latest('room').gameId).toBe(senders[1].latest('game').id)
})
