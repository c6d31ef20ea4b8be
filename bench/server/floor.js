// The floor for this stack: bare Socket.IO that answers a command and broadcasts a push, with no
// rules and no storage. The pushes are real ones, so they have the real size.
import { Server } from 'socket.io'
import { createServer } from 'node:http'

const pushes = JSON.parse(process.env.PUSHES)
const steps = new Map()
const http = createServer()
const io = new Server(http, { serveClient: false, pingInterval: 10_000, pingTimeout: 20_000 })
const pushAt = (step) => ({ ...pushes[step % pushes.length], step })

io.on('connection', (socket) => {
  const { room } = socket.handshake.auth
  socket.join(room)
  socket.emit('game', pushAt(steps.get(room) ?? 0))
  socket.on('command', (_, answer) => {
    const step = (steps.get(room) ?? 0) + 1
    steps.set(room, step)
    io.to(room).emit('game', pushAt(step))
    answer({ ok: true })
  })
})
http.listen(Number(process.env.PORT), '127.0.0.1', () => console.error('The floor is ready.'))
