// Plays one move against a running server, to show that it works: npm run smoke -- URL [PASSWORD]
import { connect, createRoom } from '@tenk/client'

const PATIENCE_MS = 30_000
const [url = 'http://localhost:3000', password] = process.argv.slice(2)

function fail(message: string): never {
  console.error(message)
  process.exit(1)
}
setTimeout(() => fail(`${url} opened a table, but no move got through.`), PATIENCE_MS).unref()

const created = await createRoom(url, { password })
if (!created.ok) fail(`${url}: ${created.message}`)

const table = connect({ url, room: created.value.code })
await table.send({ type: 'sit', name: 'Smoke test' })
await table.send({ type: 'start' })
const answer = await table.send({ type: 'roll', step: table.state.game?.step ?? 0, hold: [] })
if (!answer.ok) fail(answer.message)
console.log(`Threw ${table.state.game?.last?.thrown.join(' ')} at ${created.value.url}`)
table.close()
