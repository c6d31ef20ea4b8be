// What the board says of a hold, a move and the two buttons.
import {
  bankVerdict,
  bustChanceAfter,
  choiceFor,
  countOf,
  facesAt,
  handLimit,
  nextBustCost,
  offerRisk,
  orderOfPlay,
  overshootOf,
  readingOf,
  scoreOf,
  type Choice,
  type Combination,
  type Move,
  type PresetName,
  type RuleSet,
  type Turn,
  type VisibleGame,
} from '@tenk/rules'
import { locale, t } from '../i18n/index.ts'
import { withoutLimit } from './notes.ts'
import { withDie } from './picking.ts'
import type { ButtonProps, ButtonsProps, Scene } from './props.ts'

/** These are names, and so the same in every language. Other rules take the language's own word. */
const BUST_WORDS: Partial<Record<PresetName, string>> = { farkle: 'Farkle', zilch: 'Zilch' }

const bustWordOf = (preset?: PresetName) => preset && BUST_WORDS[preset]

/** "Farkle!" or "Bust!" */
export function nameBust(preset?: PresetName): string {
  const word = bustWordOf(preset)
  return word ? t.moment.bustAs(word) : t.moment.bust
}

/** "67% bust" */
export const nameRisk = (chance: number, preset?: PresetName) =>
  t.table.bustChance(chance, bustWordOf(preset))

function newsOfBust(name: string, lost: number, preset?: PresetName): string {
  const word = bustWordOf(preset)
  if (!word) return t.told.bust(name, lost)
  return lost > 0 ? `${nameBust(preset)} ${t.told.lost(name, lost)}` : t.told.bustAs(name, word)
}

function nameCombination(rules: RuleSet, { kind, faces }: Combination): string {
  if (kind === 'addToSet' || kind === 'noScore' || kind === 'lastPair') return t.house.holds[kind]
  if (kind === 'straight' && rules.highStraight)
    return t.house.holds[faces[0] === 1 ? 'lowStraight' : 'highStraight']
  const names: Partial<Record<typeof kind, string>> = t.rules.combinations
  return names[kind] ?? t.table.sameFace(faces.length, faces[0] ?? 0)
}

/** "Full house · 800", or '' for dice that are no hold. */
export function nameHold(rules: RuleSet, turn: Turn, hold: readonly number[]): string {
  const reading = readingOf(rules, turn, hold)
  if (!reading) return ''
  const names = reading.combinations.map((each) => nameCombination(rules, each))
  return `${names.join(' + ')} · ${locale.format.num(reading.points)}`
}

/** One line for a move that ended a turn or changed who plays; '' for any other. */
export function nameMove(
  { type, bust, points, by }: Move,
  name: string,
  preset?: PresetName,
): string {
  return {
    roll: bust ? newsOfBust(name, -points, preset) : '',
    bank: points > 0 ? t.told.banked(name, points) : t.told.stopped(name),
    quit: t.told.quit(name),
    join: t.told.joined(name),
    end: by === 'bot' ? t.told.endedByServer : t.told.ended,
  }[type]
}

/** The same line with what a house rule added, for a list that has no note below it. */
export function newsOf(move: Move, name: string, preset?: PresetName): string {
  const { overshot, penalty } = move
  const causes = [overshot && t.house.exact.news, penalty && t.house.penalty.news(penalty)].filter(
    Boolean,
  )
  return nameMove(move, name, preset) + (causes.length > 0 ? ` (${causes.join(', ')})` : '')
}

/** Why the die `at` cannot be added to a hold. */
export function whyNoHold(rules: RuleSet, turn: Turn, hold: number[], at: number): string {
  const over = overshootOf(rules, turn, withDie(withoutLimit(rules), turn, hold, at) ?? [])
  if (over > 0) return t.house.exact.tooMany(over, rules.target)
  const face = turn.dice[at] ?? 0
  const hasThree = turn.set?.face === face || countOf(facesAt(turn.dice, hold), face) >= 3
  return hasThree ? t.house.addsNothing(face) : t.table.noScore(face)
}

/** Why Bank is off, or null when it is on. Stopping for no points is not done with Bank. */
export function whyNoBank(rules: RuleSet, turn: Turn, choice: Choice | null): string | null {
  if (!choice) return t.table.holdFirst
  const { hold, bank, hand, unconfirmed } = choice
  if (hold.length === 0) return t.table.rollFirst
  if (bank === 'must_roll') return unconfirmed ? t.house.confirm.short : t.table.mustRoll
  const limit = handLimit(rules, scoreOf(turn))
  const least = Math.max(rules.minimumBank, scoreOf(turn) === 0 ? rules.opening : 0)
  if (hand < limit && limit <= least) return t.house.exact.short(limit - hand)
  if (bank === 'below_minimum') return t.table.belowMinimum(rules.minimumBank - hand)
  return bank === 'below_opening' || bank === 0 ? t.table.belowOpening(least - hand) : null
}

const off = (label: string, detail = '') => ({ label, detail, enabled: false })

function rollButton({ rules, preset, game }: Scene, choice: Choice): ButtonProps {
  const chance = bustChanceAfter(rules, game, choice)
  const { bust } = nextBustCost(rules, game, game.turn)
  const cost = bust > 0 && chance > 0 ? ` · −${locale.format.num(bust)}` : ''
  return {
    label: t.table.roll(choice.diceLeft || rules.dice),
    detail: nameRisk(chance, preset) + (game.offer ? '' : cost),
    enabled: true,
    tone: choice.hold.length === 0 ? 'next' : undefined,
  }
}

/** What banking `points` would do to the game. `out` are the players who have left. */
export function effectOfBank(
  rules: RuleSet,
  game: VisibleGame,
  out: readonly number[],
  points: number,
): 'wins' | 'loses' | 'leads' | null {
  const rivals = orderOfPlay(game, out).filter((player) => player !== game.turn)
  const best = Math.max(...rivals.map((player) => game.scores[player] ?? 0))
  const overtakes = scoreOf(game) <= best && scoreOf(game) + points > best
  return bankVerdict(rules, game, out, points) ?? (overtakes ? 'leads' : null)
}

export function bankButtonOf(
  rules: RuleSet,
  game: VisibleGame,
  out: readonly number[],
  choice: Choice | null,
): ButtonProps {
  const refusal = whyNoBank(rules, game, choice)
  if (refusal !== null || typeof choice?.bank !== 'number')
    return off(t.table.bankPlain, refusal ?? '')
  const effect = effectOfBank(rules, game, out, choice.bank)
  const { bankTo, bankWins, bankLoses, bankLeads } = t.table
  const words = effect
    ? { wins: bankWins, loses: bankLoses, leads: () => bankLeads }[effect]
    : bankTo
  return {
    label: t.table.bank(choice.bank),
    detail: words(scoreOf(game) + choice.bank),
    enabled: true,
    tone: effect === 'loses' ? 'warning' : undefined,
  }
}

/** While dice tumble, a good throw must look like a bust, so both buttons are off. */
export function buttonsOf(scene: Scene): ButtonsProps {
  const { rules, preset, game, hold, out, mine, phase } = scene
  const choice = mine && phase !== 'tumbling' ? choiceFor(rules, game, hold) : null
  if (!choice) return { roll: off(t.table.rollPlain), bank: off(t.table.bankPlain) }
  const roll = rollButton(scene, choice)
  const risk = offerRisk(rules, game)
  if (!risk) {
    const isThrown = hold.length > 0
    return {
      roll,
      bank: isThrown ? bankButtonOf(rules, game, out, choice) : off(t.table.bankPlain),
    }
  }
  return {
    roll: { ...roll, detail: `${t.house.offer.decline} · ${roll.detail}`, tone: undefined },
    bank: {
      label: t.house.offer.take(risk.hand),
      detail: `${t.house.offer.dice(risk.dice)} · ${nameRisk(risk.bustChance, preset)}`,
      enabled: true,
      move: 'takeOver',
    },
  }
}
