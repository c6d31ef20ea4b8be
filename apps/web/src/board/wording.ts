// What the board and a screen reader say of a hold, a move and the two buttons.
import {
  bankVerdict,
  bustChanceAfter,
  choiceFor,
  countOf,
  facesAt,
  handLimit,
  nextBustCost,
  offerRisk,
  overshootOf,
  readingOf,
  scoreOf,
  type Choice,
  type Combination,
  type Move,
  type RuleSet,
  type Turn,
  type VisibleGame,
} from '@tenk/rules'
import { settings } from '../device/settings.svelte.ts'
import { locale, t } from '../i18n/index.ts'
import {
  noteOnTakingOver,
  notesOnBust,
  notesOnTurn,
  remarkOn,
  stillNeeded,
  withoutLimit,
} from './notes.ts'
import { withDie } from './picking.ts'
import type { ButtonProps, ButtonsProps, Scene } from './props.ts'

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
export function nameMove({ type, bust, points, by }: Move, name: string): string {
  return {
    roll: bust ? t.told.bust(name, -points) : '',
    bank: points > 0 ? t.told.banked(name, points) : t.told.stopped(name),
    quit: t.told.quit(name),
    join: t.told.joined(name),
    end: by === 'bot' ? t.told.endedByServer : t.told.ended,
  }[type]
}

/** The same line with what a house rule added, for a list that has no note below it. */
export function newsOf(move: Move, name: string): string {
  const { overshot, penalty } = move
  const causes = [overshot && t.house.exact.news, penalty && t.house.penalty.news(penalty)].filter(
    Boolean,
  )
  return nameMove(move, name) + (causes.length > 0 ? ` (${causes.join(', ')})` : '')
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

function rollButton({ rules, game }: Scene, choice: Choice | null): ButtonProps {
  if (!choice?.mayRoll) return off(t.table.rollPlain, t.table.holdFirst)
  const chance = bustChanceAfter(rules, game, choice)
  const { bust } = nextBustCost(rules, game, game.turn)
  const cost = bust > 0 && chance > 0 ? ` · −${locale.format.num(bust)}` : ''
  return {
    label: t.table.roll(choice.diceLeft || rules.dice),
    detail: t.table.bustChance(chance) + (game.offer ? '' : cost),
    enabled: true,
    tone: choice.hold.length === 0 ? 'next' : undefined,
  }
}

/** `out` are the players who have left. */
export function bankButtonOf(
  rules: RuleSet,
  game: VisibleGame,
  out: readonly number[],
  choice: Choice | null,
): ButtonProps {
  const refusal = whyNoBank(rules, game, choice)
  if (refusal !== null || typeof choice?.bank !== 'number')
    return off(t.table.bankPlain, refusal ?? '')
  const verdict = bankVerdict(rules, game, out, choice.bank)
  const { bankTo, bankWins, bankLoses } = t.table
  const words = verdict ? { wins: bankWins, loses: bankLoses }[verdict] : bankTo
  return {
    label: t.table.bank(choice.bank),
    detail: words(scoreOf(game) + choice.bank),
    enabled: true,
    tone: verdict === 'loses' ? 'warning' : undefined,
  }
}

/** While dice tumble, a good throw must look like a bust, so both buttons are off. */
export function buttonsOf(scene: Scene): ButtonsProps {
  const { rules, game, hold, out, mine, phase } = scene
  if (!mine || phase === 'tumbling')
    return { roll: off(t.table.rollPlain), bank: off(t.table.bankPlain) }
  const choice = choiceFor(rules, game, hold)
  const roll = rollButton(scene, choice)
  const risk = offerRisk(rules, game)
  if (!risk) return { roll, bank: bankButtonOf(rules, game, out, choice) }
  return {
    roll: { ...roll, detail: `${t.house.offer.decline} · ${roll.detail}`, tone: undefined },
    bank: {
      label: t.house.offer.take(risk.hand),
      detail: `${t.house.offer.dice(risk.dice)} · ${t.table.bustChance(risk.bustChance)}`,
      enabled: true,
      move: 'takeOver',
    },
  }
}

/** What the house rules made of the last move, for a screen reader. */
export function tellMove(scene: Scene): string[] {
  const { rules, game, last, nameOf } = scene
  const said = [noteOnTakingOver(scene), ...notesOnBust(scene)]
  if (last?.penalty) said.push(t.told.score(game.scores[last.player] ?? 0))
  if (last?.bust && game.busts?.[last.player]) {
    said.push(`${nameOf(last.player)}: ${remarkOn(rules, game, last.player)}.`)
  }
  return said
}

/** How they bear on the choice that is to be made. */
export function tellTurn(scene: Scene): string[] {
  const { rules, game, hold, mine } = scene
  const needed = stillNeeded(rules, game, hold)
  const said = notesOnTurn(scene)
  if (game.offer && mine && settings.letterKeys.value) said.push(t.house.offer.keys)
  if (rules.exactFinish && needed > 0) said.push(t.house.exact.needed(needed))
  return said
}
