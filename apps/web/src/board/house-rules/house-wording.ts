// The board's wording under the rarer rules. Where none of them has a part, it is the plain wording.
import {
  bustChanceAfter,
  choiceFor,
  countOf,
  facesAt,
  handLimit,
  nextBustCost,
  offerRisk,
  overshootOf,
  scoreOf,
  type Combination,
  type RuleSet,
} from '@tenk/rules'
import { settings } from '../../device/settings.svelte.ts'
import { houseWords } from './words/index.ts'
import { locale, t } from '../../i18n/index.ts'
import { withDie } from '../picking.ts'
import { nameCombination, plainWording as plain, type Scene, type Wording } from '../wording.ts'
import { explainBoard } from './explain-board.ts'
import {
  noteOnTakingOver,
  notesOnBust,
  notesOnTurn,
  remarkOn,
  stillNeeded,
  withoutLimit,
} from './notes.ts'

function nameHouseCombination(rules: RuleSet, combination: Combination): string {
  const { kind, faces } = combination
  if (kind === 'addToSet' || kind === 'noScore' || kind === 'lastPair')
    return houseWords.holds[kind]
  if (kind !== 'straight' || !rules.highStraight) return nameCombination(combination)
  return faces[0] === 1 ? houseWords.holds.lowStraight : houseWords.holds.highStraight
}

function tellMove(scene: Scene): string[] {
  const { rules, game, last, nameOf } = scene
  const said = [noteOnTakingOver(scene), ...notesOnBust(scene)]
  if (last?.penalty) said.push(t.told.score(game.scores[last.player] ?? 0))
  if (last?.bust && game.busts?.[last.player]) {
    said.push(`${nameOf(last.player)}: ${remarkOn(rules, game, last.player)}.`)
  }
  return said
}

function tellTurn(scene: Scene): string[] {
  const { rules, game, hold, mine } = scene
  const needed = stillNeeded(rules, game, hold)
  const said = notesOnTurn(scene)
  if (game.offer && mine && settings.letterKeys.value) said.push(houseWords.offer.keys)
  if (rules.exactFinish && needed > 0) said.push(houseWords.exact.needed(needed))
  return said
}

export const houseWording: Required<Wording> = {
  nameHold: (rules, turn, hold) =>
    plain.nameHold(rules, turn, hold, (each) => nameHouseCombination(rules, each)),

  nameMove(move, name) {
    const { overshot, penalty } = move
    const causes = [
      overshot && houseWords.exact.news,
      penalty && houseWords.penalty.news(penalty),
    ].filter(Boolean)
    const news = plain.nameMove(move, name)
    return causes.length > 0 ? `${news} (${causes.join(', ')})` : news
  },

  whyNoHold(rules, turn, hold, at) {
    const over = overshootOf(rules, turn, withDie(withoutLimit(rules), turn, hold, at) ?? [])
    if (over > 0) return houseWords.exact.tooMany(over, rules.target)
    const face = turn.dice[at] ?? 0
    const hasThree = turn.set?.face === face || countOf(facesAt(turn.dice, hold), face) >= 3
    return hasThree ? houseWords.addsNothing(face) : plain.whyNoHold(rules, turn, hold, at)
  },

  whyNoBank(rules, turn, choice) {
    if (choice?.bank === 'must_roll' && choice.unconfirmed) return houseWords.confirm.short
    const limit = handLimit(rules, scoreOf(turn))
    const smallest = Math.max(rules.minimumBank, scoreOf(turn) === 0 ? rules.opening : 0)
    const finishComesFirst = choice?.hold.length && choice.hand < limit && limit <= smallest
    if (finishComesFirst && choice.bank !== 'must_roll')
      return houseWords.exact.short(limit - choice.hand)
    return plain.whyNoBank(rules, turn, choice)
  },

  explainButtons({ roll, bank }, { rules, game, hold }) {
    const risk = offerRisk(rules, game)
    const { bust } = nextBustCost(rules, game, game.turn)
    const choice = bust > 0 ? choiceFor(rules, game, hold) : null
    const cost =
      choice && bustChanceAfter(rules, game, choice) > 0 ? ` · −${locale.format.num(bust)}` : ''
    if (!risk) return { roll: { ...roll, detail: roll.detail + cost }, bank }
    return {
      roll: { ...roll, detail: `${houseWords.offer.decline} · ${roll.detail}`, tone: undefined },
      bank: {
        label: houseWords.offer.take(risk.hand),
        detail: `${houseWords.offer.dice(risk.dice)} · ${t.table.bustChance(risk.bustChance)}`,
        enabled: true,
        move: 'takeOver',
      },
    }
  },

  explainBoard,
  remarkOn,
  tellMove,
  tellTurn,
}
