import type { GameView } from '@tenk/protocol'
import type { BotLevel, RuleSet } from '@tenk/rules'

type Moment = 'bust' | 'hotDice' | 'leads' | 'overtaken' | 'wins' | 'loses'

/** What a rival reacts to. */
export interface Cue {
  player: number
  level: BotLevel
  moment: Moment
}

type Seen = Pick<GameView, 'id' | 'step' | 'scores' | 'over' | 'winner' | 'last'>
/** By player; null for a person. */
type Levels = readonly (BotLevel | null)[]

/** A bust of this much is worth a word. Mouse seldom has it at stake, and minds less. */
const largeTurn = (level: BotLevel) => (level === 'timid' ? 200 : 500)
/** The lead means little until someone has this share of the target. */
const RACE_BEGINS = 0.25
/** The moves that pass in silence after a reaction, unless the game ends. */
const QUIET_MOVES = 10

/** Whoever is ahead of all others, if anyone is. */
function leaderOf(scores: readonly number[]): number | null {
  const first = scores.indexOf(Math.max(...scores))
  return first === scores.lastIndexOf(Math.max(...scores)) ? first : null
}

function cueIn({ scores, over, winner, last }: Seen, levels: Levels, rules: RuleSet): Cue | null {
  const cue = (player: number | null, moment: Moment) => {
    const level = player === null ? null : levels[player]
    return level && player !== null ? { player, level, moment } : null
  }
  if (over) {
    const botScores = scores.map((score, player) => (levels[player] ? score : -1))
    const bestBot = botScores.indexOf(Math.max(...botScores))
    return winner === null ? null : (cue(winner, 'wins') ?? cue(bestBot, 'loses'))
  }
  if (!last) return null
  const { player, points } = last
  const level = levels[player]
  if (last.bust) return level && -points >= largeTurn(level) ? cue(player, 'bust') : null
  if (last.hotDice) return cue(player, 'hotDice')
  if (last.type !== 'bank' || leaderOf(scores) !== player) return null

  const before = scores.map((score, at) => (at === player ? score - points : score))
  const passed = leaderOf(before)
  if (passed === player || Math.max(...before) < rules.target * RACE_BEGINS) return null
  return cue(player, 'leads') ?? cue(passed, 'overtaken')
}

/** Picks the few moves of a game at which a rival speaks. None says the same thing twice in a game. */
export class Cues {
  private game = ''
  private readonly said = new Set<string>()
  private quietUntil = 0

  after(game: Seen, levels: Levels, rules: RuleSet): Cue | null {
    if (game.id !== this.game) {
      this.game = game.id
      this.said.clear()
      this.quietUntil = 0
    }
    const cue = cueIn(game, levels, rules)
    const key = `${cue?.level} ${cue?.moment}`
    if (!cue || this.said.has(key) || (game.step < this.quietUntil && !game.over)) return null
    this.said.add(key)
    this.quietUntil = game.step + QUIET_MOVES
    return cue
  }
}
