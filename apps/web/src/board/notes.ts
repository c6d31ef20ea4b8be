// Sentences on the house rules that are in play. Every figure comes from the rules package.
import {
  bankVerdict,
  choiceFor,
  choicesOf,
  handLimit,
  hasFinalRound,
  lastTurnsAfter,
  nextBustCost,
  offerRisk,
  orderOfPlay,
  overshootOf,
  readingOf,
  scoreOf,
  setBonus,
  type RuleSet,
  type Turn,
  type VisibleGame,
} from '@tenk/rules'
import { t } from '../i18n/index.ts'
import { allThatScore } from './picking.ts'
import type { Scene } from './props.ts'

/** The same rules with no limit on a hand, to find the dice that score but would pass the target. */
export const withoutLimit = (rules: RuleSet): RuleSet => ({ ...rules, exactFinish: false })

/** What an exact finish still needs, once `hold` is kept. Infinity under other rules. */
export function stillNeeded(rules: RuleSet, game: Turn, hold: readonly number[] = []): number {
  return handLimit(rules, scoreOf(game)) - (choiceFor(rules, game, hold) ?? game).hand
}

/** "2 busts in a row · next −500", for the line under a name. */
export function remarkOn(rules: RuleSet, game: VisibleGame, player: number): string {
  const busts = game.busts?.[player] ?? 0
  const { bust, blank } = nextBustCost(rules, game, player)
  const parts = [
    busts > 0 && t.house.busts.inARow(busts),
    bust > 0 && t.house.busts.next(bust),
    blank > bust && t.house.busts.blank(blank),
  ]
  return parts.filter(Boolean).join(' · ')
}

/** The sentences that have a player in them. */
function wordsFor({ nameOf, isYou }: Scene, player: number) {
  return isYou?.(player) ? t.house.you : t.house.about(nameOf(player))
}

/** Why the last move was a bust, and what it cost, where a house rule had a part in that. */
export function notesOnBust(scene: Scene): string[] {
  const { rules, game, last } = scene
  if (!last?.bust) return []
  const { player, penalty, blank, overshot } = last
  const words = wordsFor(scene, player)
  // Only the bust that earns the penalty leaves its player with none in a row.
  const third = game.busts?.[player] === 0
  const why = third ? t.house.penalty[blank ? 'both' : 'third'] : blank && t.house.penalty.blank
  const notes = [
    overshot && t.house.exact.bust(rules.target),
    why && (penalty ? words.paid(why, penalty) : words.unpaid(why)),
    penalty && rules.opening > 0 && game.scores[player] === 0 && words.offBoard,
  ]
  return notes.filter((note) => typeof note === 'string')
}

export function noteOnTakingOver(scene: Scene): string {
  const { game, last } = scene
  if (!last?.takeOver) return ''
  const words = wordsFor(scene, last.player)
  // A game that is over has no hand left to name.
  if (last.winningThrow) return words.tookAndWon
  return words.tookOver(last.bust ? -last.points : game.hand)
}

export function noteOnOffer(scene: Scene): string {
  const { rules, game } = scene
  const risk = offerRisk(rules, game)
  if (!risk) return ''
  const offer = wordsFor(scene, game.turn).offer(risk.hand, risk.dice, risk.bustChance)
  return `${offer} ${risk.penalty > 0 ? t.house.offer.penalty(risk.penalty) : t.house.offer.risk}`
}

/** A throw that only a house rule saves from being a bust. */
function noteOnRescue({ rules, game }: Scene): string {
  const [choice] = choicesOf(rules, game)
  const [combination] = readingOf(rules, game, choice?.hold ?? [])?.combinations ?? []
  if (combination?.kind === 'noScore') return t.house.noScore(combination.points)
  return combination?.kind === 'lastPair' ? t.house.lastPair : ''
}

function noteOnBanking({ rules, game, hold, out }: Scene): string {
  const choice = choiceFor(rules, game, hold)
  if (!choice) return ''
  const { bank, unconfirmed } = choice
  if (typeof bank !== 'number') return unconfirmed ? t.house.confirm.note : ''
  if (bankVerdict(rules, game, out, bank) !== 'wins') return ''
  if (rules.exactFinish) return t.house.exact.hit(rules.target)
  const skipsFinalRound = hasFinalRound(rules) && lastTurnsAfter(rules, game, out) === null
  const hasRivals = orderOfPlay(game, out).length > 1
  return rules.equalTurns && skipsFinalRound && hasRivals ? t.house.equalTurns.wins : ''
}

function noteOnOvershooting({ rules, game }: Scene): string {
  const all = allThatScore(withoutLimit(rules), game)?.hold ?? []
  return overshootOf(rules, game, all) > 0 ? t.house.exact.some(stillNeeded(rules, game)) : ''
}

/** The set as it would wait after the hold, or as it waits now while nothing is held. */
function noteOnSet({ rules, game, hold }: Scene): string {
  const bonus = setBonus(rules, choiceFor(rules, game, hold) ?? game)
  return bonus ? t.house.set(bonus.face, bonus.points) : ''
}

function noteOnEqualTurns({ rules, game, out }: Scene): string {
  const toCome = rules.equalTurns ? lastTurnsAfter(rules, game, out) : null
  if (!toCome) return ''
  return toCome.length > 0 ? t.house.equalTurns.more(toCome.length) : t.house.equalTurns.last
}

function noteOnNextBust(scene: Scene): string {
  const { rules, game, hold } = scene
  const { bust, blank } = nextBustCost(rules, game, game.turn)
  const throwsAll = choiceFor(rules, game, hold)?.diceLeft === 0
  const words = wordsFor(scene, game.turn)
  if (throwsAll && blank > bust) return words.blankWarning(blank)
  return bust > 0 ? words.warning(bust) : ''
}

const ON_A_TURN = [
  noteOnOffer,
  noteOnBanking,
  noteOnRescue,
  noteOnOvershooting,
  noteOnSet,
  noteOnEqualTurns,
  noteOnNextBust,
]

/** What bears on the mover's next choice, the most pressing first. */
export function notesOnTurn(scene: Scene): string[] {
  return ON_A_TURN.map((note) => note(scene)).filter(Boolean)
}
