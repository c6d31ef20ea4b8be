import { refusal, type Answer, type Command, type Intent } from '@tenk/protocol'
import { expect, onTestFinished, test } from 'vitest'
import { Outbox } from '../src/outbox.ts'

const ROLL: Intent = { type: 'roll', step: 1, hold: [] }
const CHAT: Intent = { type: 'chat', text: 'Hello' }
const RENAME: Intent = { type: 'rename', seat: 1, name: 'Bo' }
const OK = { ok: true } as const

function outboxTo(answer: (command: Command) => Answer | Promise<Answer>) {
  const sent: string[] = []
  const outbox = new Outbox('id', async (command) => {
    sent.push(command.type)
    return answer(command)
  })
  onTestFinished(() => outbox.close(refusal('unavailable')))
  return { outbox, sent }
}

test.each([
  ['refused for now', () => refusal('rate_limited')],
  ['never answered', () => new Promise<Answer>(() => undefined)],
])('a move passes whatever is %s, and so does all else pass chat', async (_, stuck) => {
  let isStuck = (type: string) => type === 'chat'
  const { outbox } = outboxTo(({ type }) => (isStuck(type) ? stuck() : OK))
  outbox.setOnline(true)
  void outbox.send(CHAT)
  expect(await outbox.send(RENAME)).toEqual(OK)
  isStuck = (type) => type === 'chat' || type === 'rename'
  void outbox.send(RENAME)
  expect(await outbox.send({ type: 'takeBack', seat: 1 })).toEqual(OK)
  expect(await outbox.send(ROLL)).toEqual(OK)
})

test('nothing passes a move, or another of its own kind', async () => {
  let refusals = 2
  const { outbox, sent } = outboxTo(() => (refusals-- > 0 ? refusal('unavailable') : OK))
  const intents: Intent[] = [ROLL, { ...ROLL, type: 'bank' }, RENAME, { type: 'start' }, CHAT]
  const answers = Promise.all(intents.map((intent) => outbox.send(intent)))
  outbox.setOnline(true)
  await answers
  expect(sent).toEqual(['roll', 'roll', 'roll', 'bank', 'rename', 'start', 'chat'])
})
