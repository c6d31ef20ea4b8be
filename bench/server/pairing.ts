import { randomBytes } from 'node:crypto'
import { setTimeout as delay } from 'node:timers/promises'
import type { RoomView } from '@tenk/protocol'
import { io, type Socket } from 'socket.io-client'
import { figure, row } from './report.ts'
import { Subject } from './subject.ts'

const PEOPLE = 1000
const ARRIVING_MS = 10_000
const TARGET_MS = 2000
/** As a page does. */
const ASK_MS = 1000

const hex = () => randomBytes(16).toString('hex')

/** Asks until paired, sits down and stirs, as a newcomer's page does. Resolves once the game is pushed. */
async function play(subject: Subject): Promise<Socket> {
  const token = hex()
  const ask = async () => (await subject.api<{ code?: string }>('pairing', token, {})).code
  let room = await ask()
  while (!room) room = await delay(ASK_MS).then(ask)
  const options = { transports: ['websocket'], forceNew: true, reconnection: false }
  const socket = io(subject.url, { auth: { room, token }, ...options })
  socket.once('room', ({ nextCommitment: commitment }: RoomView) =>
    socket.emit('command', { id: 'stir', type: 'stir', commitment, entropy: hex() }),
  )
  await new Promise((resolve, reject) => socket.once('game', resolve).once('connect_error', reject))
  return socket
}

export async function pairing(): Promise<void> {
  const subject = await Subject.tenk()
  const [began, cpuBefore] = [performance.now(), await subject.cpuMicros()]
  const people = await Promise.all(
    Array.from({ length: PEOPLE }, async (_, n) => {
      const dueMs = (n * ARRIVING_MS) / (PEOPLE - 1)
      await delay(dueMs)
      const socket = await play(subject)
      return { socket, waitedMs: performance.now() - began - dueMs }
    }),
  )
  const lateMs = performance.now() - began - ARRIVING_MS
  const cpuMs = ((await subject.cpuMicros()) - cpuBefore) / 1000
  const { playing } = await subject.api<{ playing: number }>('server', hex())
  if (playing !== PEOPLE) throw new Error(`The server counts ${playing} people as playing.`)

  const longestMs = Math.max(...people.map(({ waitedMs }) => waitedMs))
  row(
    `${figure(PEOPLE)} strangers arrive in ${ARRIVING_MS / 1000} s: until all are playing`,
    `${figure(lateMs)} ms more (the longest wait ${figure(longestMs)} ms, CPU ${figure(cpuMs / PEOPLE)} ms each)`,
    `≤ ${figure(TARGET_MS)} ms`,
    lateMs <= TARGET_MS,
  )
  for (const { socket } of people) socket.disconnect()
  await subject.stop()
}
