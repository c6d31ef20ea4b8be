// The floor for this stack: bare Socket.IO that answers a command and broadcasts a push, with no
// rules and no storage. The pushes are real ones, so they have the real size. With DATA_DIR
// it is the durable floor, which first makes one synced append for each group of commands.
import { Server } from 'socket.io'
import { createServer } from 'node:http'
import { join } from 'node:path'
import Database from 'libsql'

const pushes = JSON.parse(process.env.PUSHES)
const steps = new Map()
const http = createServer()
const io = new Server(http, { serveClient: false, pingInterval: 10_000, pingTimeout: 20_000 })
const pushAt = (step) => ({ ...pushes[step % pushes.length], step })

function appendingTo(file) {
  const db = new Database(file)
  db.exec('pragma journal_mode = wal; pragma synchronous = full; create table log (body text)')
  const insert = db.prepare('insert into log values (?)')
  const waiting = []
  function commit() {
    const group = waiting.splice(0)
    insert.run(JSON.stringify(group.map(({ command }) => command)))
    for (const { then } of group) then()
  }
  return (command, then) => waiting.push({ command, then }) === 1 && setImmediate(commit)
}

const { DATA_DIR } = process.env
const save = DATA_DIR ? appendingTo(join(DATA_DIR, 'floor.sqlite')) : (_, then) => then()

io.on('connection', (socket) => {
  const { room } = socket.handshake.auth
  socket.join(room)
  socket.emit('game', pushAt(steps.get(room) ?? 0))
  socket.on('command', (command, answer) =>
    save(command, () => {
      const step = (steps.get(room) ?? 0) + 1
      steps.set(room, step)
      io.to(room).emit('game', pushAt(step))
      answer({ ok: true })
    }),
  )
})
http.listen(Number(process.env.PORT), '127.0.0.1', () => console.error('The floor is ready.'))
