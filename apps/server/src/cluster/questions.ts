import { SECOND_MS } from '../lib/clock.ts'
import {
  roomChannel,
  serverChannel,
  type AnswerMessage,
  type Report,
  type RoomMessage,
} from './messages.ts'
import type { Channels } from './redis.ts'

/** How long a hanging Redis or server may hold up whoever asked. */
const ANSWER_MS = SECOND_MS

/** Finds out who is connected to a room, without listening to it. */
export class Questions {
  private readonly waiting = new Map<number, (answer: AnswerMessage) => void>()
  private asked = 0

  constructor(
    private readonly channels: Channels,
    private readonly server: string,
  ) {
    channels.listen<AnswerMessage>(serverChannel(server), {
      hear: (answer) => this.waiting.get(answer.id)?.(answer),
    })
  }

  /** Gives the answers of those servers that have someone in the room and say so in time. */
  ask(code: string): Promise<AnswerMessage[]> {
    const id = ++this.asked
    const answers: AnswerMessage[] = []
    let listeners = Infinity
    return new Promise((resolve) => {
      const finish = () => {
        clearTimeout(timer)
        this.waiting.delete(id)
        resolve(answers.filter(({ report }) => report.playerIds.length > 0))
      }
      // This waits for the network, and so does not go by the game's clock.
      const timer = setTimeout(finish, ANSWER_MS).unref()
      this.waiting.set(id, (answer) => {
        if (answers.push(answer) >= listeners) finish()
      })
      const question: RoomMessage = { type: 'question', id, from: this.server }
      void this.channels.publish(roomChannel(code), question).then((count) => {
        listeners = count
        if (answers.length >= listeners) finish()
      })
    })
  }

  answer({ from, id }: { from: string; id: number }, report: Report): void {
    const answer: AnswerMessage = { from: this.server, id, report }
    void this.channels.publish(serverChannel(from), answer)
  }
}
