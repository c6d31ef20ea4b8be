// A bot of your own. Open a table, then run: npm run bot -- LINK [NAME]
import { connect, isOwnTurn, parseRoomLink } from '@tenk/client'
import { choicesOf, scoreOf, type RuleSet, type Turn } from '@tenk/rules'

const ENOUGH = 350

/** Holds all that scores. Banks at the target, or with a fair hand and few dice left to throw. */
function decide(rules: RuleSet, turn: Turn): { type: 'roll' | 'bank'; hold: number[] } {
  const choices = choicesOf(rules, turn)
  const arrives = choices.find(
    ({ bank }) => typeof bank === 'number' && scoreOf(turn) + bank >= rules.target,
  )
  if (arrives) return { type: 'bank', hold: arrives.hold }
  const [richest] = choices
  if (!richest) return { type: 'roll', hold: [] }
  const { hold, bank, diceLeft } = richest
  const banks = typeof bank === 'number' && bank >= ENOUGH && [1, 2, 3].includes(diceLeft)
  return { type: banks ? 'bank' : 'roll', hold }
}

function stop(message: string): never {
  console.error(message)
  process.exit(1)
}

const [link = '', name = 'Example bot'] = process.argv.slice(2)
const table = connect(parseRoomLink(link) ?? stop('Usage: npm run bot -- LINK [NAME]'))

// The connection stirs the dice, reconnects and resends by itself.
const seated = await table.send({ type: 'sit', name })
if (!seated.ok) stop(seated.message)
console.log(`${name} has a seat, and plays until you press Ctrl+C.`)

for (let played = -1; ;) {
  const { room, game } = await table.until((now) => isOwnTurn(now) && now.game?.step !== played)
  if (!room || !game) continue
  played = game.step
  const answer = await table.send({ ...decide(room.rules, game), step: game.step })
  // `stale` only means that the table moved on first.
  if (!answer.ok && answer.code !== 'stale') console.error(answer.message)
}
