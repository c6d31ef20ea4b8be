import { randomBytes } from 'node:crypto'
import type { Answer, CreatedRoom, GameView, Intent, RoomView } from '@tenk/protocol'
import { choicesOf, judgeBank, judgeHold, PRESETS, type RulesChoice } from '@tenk/rules'
import { io, type Socket } from 'socket.io-client'
import type { Subject } from './subject.ts'

export const SEATS = 4
const BANK_FROM = 350

/** What the Node client's WebSocket has inside it. */
interface Wire {
  ws: { _socket: { bytesRead: number } }
}

export interface Setup {
  rules?: RulesChoice
  /** Its people have the same tokens at each of its tables. */
  family?: string
  club?: string
  /** How many play, and how many of those are perfect bots. Sockets without a seat only watch. */
  players?: number
  bots?: number
}

export const tokenAt = (family: string, seat: number) => `${family}-${seat}`.padEnd(32, '-')
export const nameAt = (seat: number) => `Player ${seat + 1}`

const prefix = randomBytes(4).toString('hex')
let commands = 0

/** Four players on bare sockets, so that the floor and the server are loaded alike. */
export class Table {
  game: GameView | undefined
  private room: RoomView | undefined
  private readonly sockets: Socket[]
  private readonly people: number
  private onPush: () => void = () => undefined

  private constructor(
    subjects: Subject[],
    readonly code: string,
    { family = code, players = SEATS, bots = 0 }: Setup = {},
    /** A club's table is private. Whoever came without its key is made to connect again. */
    key?: string,
  ) {
    this.people = players - bots
    this.sockets = Array.from({ length: SEATS }, (_, seat) => {
      const auth = { room: code, key, token: tokenAt(family, seat) }
      const url = subjects[seat % subjects.length]?.url
      let step = -1
      return io(url, { auth, transports: ['websocket'], forceNew: true, reconnection: false })
        .on('room', (room: RoomView) => {
          if (room.version >= (this.room?.version ?? 0)) this.room = room
        })
        .on('game', (game: GameView) => {
          if (game.step <= step) return
          step = game.step
          if (step > (this.game?.step ?? -1)) this.game = game
          this.onPush()
        })
    })
  }

  /** Returns to a table whose game has begun. Its seats go to `subjects` in turn. */
  static async join(subjects: Subject[], code: string): Promise<Table> {
    const table = new Table(subjects, code)
    await table.allPushed()
    return table
  }

  static async open(subjects: [Subject, ...Subject[]], setup: Setup = {}): Promise<Table> {
    if (subjects[0].isFloor)
      return Table.join(subjects, randomBytes(3).toString('hex') + commands++)
    const { rules, club, family = '' } = setup
    const { code, url } = await subjects[0].api<CreatedRoom>('rooms', tokenAt(family, 0), {
      rules,
      club,
    })
    const table = new Table(subjects, code, setup, url.split('#key=')[1])
    for (let seat = 0; seat < (setup.players ?? SEATS); seat++) {
      if (seat < table.people) await table.send(seat, { type: 'sit', name: nameAt(seat) })
      else await table.send(0, { type: 'addBot', level: 'perfect' })
    }
    await table.begin()
    return table
  }

  /** With the WebSocket's own framing, answers and pings. */
  get bytesReceived(): number {
    const wires = this.sockets.map((socket) => socket.io.engine.transport as unknown as Wire)
    return wires.reduce((sum, { ws }) => sum + ws._socket.bytesRead, 0)
  }

  /** Any refusal ends the benchmark. */
  async send(seat: number, intent: Intent): Promise<void> {
    const command = { ...intent, id: prefix + (commands++).toString(36) }
    const answer = (await this.sockets[seat]?.emitWithAck('command', command)) as Answer
    if (!answer.ok) throw new Error(`${intent.type} was refused: ${answer.code}`)
  }

  /** Stirs and starts, as browsers do. */
  async begin(): Promise<void> {
    const commitment = this.room?.nextCommitment ?? ''
    for (let seat = 0; seat < this.people; seat++) {
      await this.send(seat, { type: 'stir', commitment, entropy: randomBytes(16).toString('hex') })
    }
    await Promise.all([this.allPushed(), this.send(0, { type: 'start' })])
  }

  /** Gives the milliseconds from sending a move until all four players have it. */
  async move(bankFrom = BANK_FROM): Promise<number> {
    if (this.game?.over) await this.begin()
    const { game } = this
    if (!game) throw new Error('No game has been pushed.')
    const rules = this.room?.rules ?? PRESETS.classic
    const hold = choicesOf(rules, game)[0]?.hold ?? []
    const held = judgeHold(rules, game, hold)
    const points = held && judgeBank(rules, game.scores[game.turn] ?? 0, held)
    const type = typeof points === 'number' && points >= bankFrom ? 'bank' : 'roll'

    const sent = performance.now()
    const [pushed] = await Promise.all([
      this.allPushed(),
      this.send(game.turn, { type, step: game.step, hold }),
    ])
    return pushed - sent
  }

  /** At a table with bots: waits out their turns, and starts another game if they have ended one. */
  async untilOwnTurn(): Promise<void> {
    while (!this.game || this.game.over || this.game.turn >= this.people) {
      if (this.game?.over) await this.begin()
      else await new Promise<void>((resolve) => (this.onPush = resolve))
    }
  }

  close(): void {
    for (const socket of this.sockets) socket.disconnect()
  }

  private allPushed(): Promise<number> {
    let pushes = 0
    return new Promise((resolve) => {
      this.onPush = () => ++pushes === SEATS && resolve(performance.now())
    })
  }
}
