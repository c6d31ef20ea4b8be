// What a screen reader says of a throw and of the choice that it leaves. Each gives sentences.
import {
  bustChanceAfter,
  choiceFor,
  choicesOf,
  handLimit,
  scoreOf,
  scoreToBeat,
  type Choice,
} from '@tenk/rules'
import { settings } from '../device/settings.svelte.ts'
import { locale, t } from '../i18n/index.ts'
import { noteOnTakingOver, notesOnBust, notesOnTurn, remarkOn, stillNeeded } from './notes.ts'
import { allThatScore } from './picking.ts'
import type { Scene } from './props.ts'
import { effectOfBank, nameHold, nameRisk, whyNoBank } from './wording.ts'

/** Points go in steps of this. */
const LEAST_POINTS = 50

/** What the house rules made of the last move. */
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
export function tellRules(scene: Scene): string[] {
  const { rules, game, hold, mine } = scene
  const needed = stillNeeded(rules, game, hold)
  const said = notesOnTurn(scene)
  if (game.offer && mine && settings.letterKeys.value) said.push(t.house.offer.keys)
  if (rules.exactFinish && needed > 0) said.push(t.house.exact.needed(needed))
  return said
}

/** The hand that the turn must reach to count: the opening, the least bank, or the score to beat. */
function handNeeded({ rules, game, out }: Scene): number {
  const score = scoreOf(game)
  const toBeat = scoreToBeat(game, out)
  const toLead = toBeat === null ? 0 : toBeat - score + LEAST_POINTS
  const least = Math.max(rules.minimumBank, score === 0 ? rules.opening : 0, toLead)
  return Math.min(least, handLimit(rules, score))
}

/** "One die left, 67% bust." */
export function tellRisk({ rules, preset, game }: Scene, choice: Choice): string {
  const risk = nameRisk(bustChanceAfter(rules, game, choice), preset)
  if (choice.diceLeft > 0) return t.told.left(choice.diceLeft, risk)
  return `${t.moment.hotDice} ${t.table.roll(rules.dice)}, ${risk}.`
}

function tellBank(scene: Scene, choice: Choice): string[] {
  const { rules, game, out } = scene
  const needed = handNeeded(scene)
  const said = choice.hand < needed ? [t.told.need(needed)] : []
  const { bank, unconfirmed } = choice
  // A set that must be confirmed has a sentence among the rules.
  if (bank === 'must_roll' && !unconfirmed) said.push(`${whyNoBank(rules, game, choice)}.`)
  const effect = typeof bank === 'number' && bank > 0 && effectOfBank(rules, game, out, bank)
  return effect ? [...said, t.told.banking[effect]] : said
}

/** "600 this turn. One die left, 67% bust. You need 750." Only the mover hears what they need. */
export function tellDecision(scene: Scene): string[] {
  const choice = scene.hold.length > 0 && choiceFor(scene.rules, scene.game, scene.hold)
  if (!choice) return [t.told.hand(scene.game.hand)]
  const said = [t.told.hand(choice.hand), tellRisk(scene, choice)]
  return scene.mine ? [...said, ...tellBank(scene, choice)] : said
}

/** What scores in the dice that have just been thrown, and for the mover, what is already kept. */
export function tellThrow(scene: Scene): string[] {
  const { rules, game, hold, mine } = scene
  const name = nameHold(rules, game, allThatScore(rules, game)?.hold ?? [])
  if (!name) return []
  return mine && hold.length > 0
    ? [t.told.kept(name), ...tellDecision(scene)]
    : [t.told.scoring(name)]
}

/** Every legal hold, most points first, with the number keys of its dice. */
export function tellKeeps(scene: Scene): string[] {
  const { rules, game } = scene
  const choices = choicesOf(rules, game).filter(({ hold }) => hold.length > 0)
  const tellOne = (choice: Choice) => {
    const places = t.told.places(
      choice.hold.length,
      locale.format.list(choice.hold.map((at) => String(at + 1))),
    )
    return `${places}: ${nameHold(rules, game, choice.hold)}. ${tellRisk(scene, choice)}`
  }
  return [t.told.keeps(choices.length), ...choices.map(tellOne)]
}

/** Each die by its place, the kept ones too, and the decision that they leave. */
export function tellDice(scene: Scene): string[] {
  const { game, hold, preset } = scene
  const { dieKept, dieWaits, marks } = t.table
  const [held, waiting] = preset === 'tenk' ? [marks.hold, dieWaits] : [dieKept, dieKept]
  const dice = game.dice.map((face, at) => {
    const state = hold.includes(at) ? held : game.waiting.includes(at) && waiting
    return `${[t.table.die(at + 1, face), state].filter(Boolean).join(', ')}.`
  })
  return [...dice, ...tellDecision(scene), ...tellRules(scene)]
}
