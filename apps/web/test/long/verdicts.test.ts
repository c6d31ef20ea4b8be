import { gameAt, isAsGood, positionOf, type Advice, type Reason } from '@tenk/protocol'
import {
  bankVerdict,
  bustChanceAfter,
  choiceMade,
  facesAt,
  isOffered,
  nextBustCost,
  PRESETS,
  type RuleSet,
  type VisibleGame,
} from '@tenk/rules'
import { advise, chooseMove, seededRandom, simulate } from '@tenk/strategy'
import { expect, test, vi } from 'vitest'
import { randomHouseRules } from '../../../../packages/strategy/test/support/games.ts'
import { betterThan } from '../../src/screens/puzzles/answer.ts'
import { reasonText } from '../../src/teaching/reason-text.ts'

// The real catalogue needs Svelte's compiler and a browser. This is the English one.
vi.mock('../../src/i18n/catalogue.svelte.ts', () => ({ catalogue: (english: object) => english }))

type Advised = Advice['choices'][number]

/** What a move does, straight from the rules. Only `mean` is the solver's word. */
function moveOf(
  rules: RuleSet,
  game: VisibleGame,
  advised: Advised | undefined,
  { mean }: Reason['best'],
) {
  const choice = advised && choiceMade(rules, game, advised)
  if (!advised || !choice) throw new Error('A reason is about a move that the rules do not allow.')
  const rolls = advised.then === 'roll'
  const hand = rolls ? choice.hand : Number(choice.bank)
  return {
    ...advised,
    faces: facesAt(game.dice, advised.hold).sort(),
    rolls,
    hand,
    mean,
    total: (game.scores[0] ?? 0) + hand,
    dice: choice.diceLeft || rules.dice,
    bust: rolls ? Math.round(100 * bustChanceAfter(rules, game, choice)) : 0,
    verdict: rolls ? null : bankVerdict(rules, game, [], hand),
  }
}
type Move = ReturnType<typeof moveOf>

/** Each sentence that a reason can have, with # for a number, and what must hold for it to be true. */
function claimsOf(rules: RuleSet, game: VisibleGame, best: Move, other: Move) {
  const { target } = rules
  const [score = 0, ...rivals] = game.scores
  const lead = Math.max(...rivals)
  const isLast = (game.closer ?? null) !== null
  const [roll, bank] = best.rolls ? [best, other] : [other, best]
  const [riskier, safer] = [best.rolls && !other.rolls, !best.rolls && other.rolls]
  const is = (said: number[], ...figures: number[]) => said.join() === figures.join()
  const doing = (move: Move) => (move.rolls ? [move.dice, move.hand] : [move.hand])
  const compares = (said: number[]) =>
    is(said, ...doing(other), ...doing(best)) && !is(doing(other), ...doing(best))
  const isRoll = (said: number[], move: Move) =>
    move.rolls && is(said, move.dice, move.hand, move.bust, move.mean)
  const risks = (said: number[]) => roll.rolls && is(said, roll.dice, roll.bust, roll.hand)

  const claims: Record<string, (said: number[]) => boolean> = {
    'There is no other choice, as you cannot bank yet': () => best.rolls,
    'Rolling and banking are about as good as each other here': () =>
      (riskier || safer) && isAsGood(other, best),
    'It makes next to no difference which of the two you choose': () => isAsGood(other, best),
    '# dice bust #% of the time': (said) => roll.rolls && is(said, roll.dice, roll.bust),
    '# dice bust #% of the time, and # is at stake': risks,
    'Even if you keep fewer dice and roll #, you bust #% of the time, and # is at stake': (said) =>
      risks(said) && roll.faces.length < bank.faces.length,
    'If you keep other dice and roll #, you bust #% of the time, and # is at stake': (said) =>
      risks(said) && !is(roll.faces, ...bank.faces),
    'A bust would also take # off your score': (said) =>
      is(said, nextBustCost(rules, game, 0).bust),
    'Banking # wins the game': (said) => best.verdict === 'wins' && is(said, best.hand),
    'This is your last turn': () => isLast,
    'Stopping on # does not beat #': (said) =>
      !other.rolls && other.total <= lead && is(said, other.total, lead),
    'This is your last turn, and it needs # to take the lead': (said) =>
      isLast && is(said, lead - score + 50),
    'Your best chance is to roll # dice with # in hand': (said) =>
      best.rolls && is(said, best.dice, best.hand),
    'Rolling on brings # on average, which is more than banking #': (said) =>
      riskier && best.mean > other.hand && is(said, best.mean, other.hand),
    'Rolling on brings # on average, so bank #': (said) =>
      safer && other.mean < best.hand && is(said, other.mean, best.hand),
    'Keep fewer dice, so that you have # dice to roll': (said) =>
      best.rolls && best.faces.length < other.faces.length && is(said, best.dice),
    'Rolling # dice with # in hand busts #% of the time, and brings # on average': (said) =>
      isRoll(said, best) && best.mean > other.mean,
    'Rolling # dice with # in hand busts #% of the time, and brings #': (said) =>
      isRoll(said, other),
    'You roll # dice either way, so do it with # in hand, and not just #': (said) =>
      best.dice === other.dice && is(said, best.dice, best.hand, other.hand),
    'If you stop, take the points: you can bank #, and not just #': (said) =>
      !roll.rolls && best.hand > other.hand && is(said, best.hand, other.hand),
    'For points alone, @ beats @': (said) => compares(said) && other.mean > best.mean,
    'For points alone, @ is as good as @': (said) => compares(said) && other.mean === best.mean,
    'But banking leaves you on # against #, so you need to take more risk': (said) =>
      riskier && other.total < lead && is(said, other.total, lead),
    'But banking puts you on # against #, so you can take less risk': (said) =>
      safer && best.total > lead && is(said, best.total, lead),
    'But # can still be beaten in the final round, so a bigger lead is worth the risk': (said) =>
      riskier && other.total > lead && other.verdict === null && is(said, other.total),
    'But a rival is only # from the target, so you need to take more risk': (said) =>
      riskier && lead < target && is(said, target - lead),
    'But banking leaves you only # from the target, so safety counts for more than extra points': (
      said,
    ) => safer && best.hand > 0 && best.total < target && is(said, target - best.total),
    'But banking leaves you # short of the target, and rolling on may get you there this turn': (
      said,
    ) => riskier && other.total < target && is(said, target - other.total),
    'But you must score exactly # more, so what you leave yourself counts for more than points': (
      said,
    ) => rules.exactFinish === true && is(said, target - score),
    'But you are not on the board yet, and getting there makes every later turn easier': () =>
      safer && score === 0 && best.hand > 0,
    'But a bust would bring you nearer to the penalty for three in a row': () =>
      safer && best.hand > 0 && Boolean(rules.bustPenalty) && game.busts?.[0] !== 2,
    'But after that bank, the next player could take over # with # dice': (said) =>
      !other.rolls &&
      isOffered(rules, rivals[0] ?? 0, other.hand) &&
      is(said, other.hand, other.dice),
    'But at these scores, @ wins more often': (said) =>
      is(said, ...doing(best)) && Number(best.winChance) > Number(other.winChance),
    'But on your score, @ gets you to the target sooner': (said) =>
      is(said, ...doing(best)) && Number(best.expectedTurns) < Number(other.expectedTurns),
  }
  return claims
}

/** A sentence as `claimsOf` knows it, and its numbers. */
function read(sentence: string) {
  const plain = sentence
    .replaceAll(/(?<=\d),(?=\d)|\.$/g, '')
    .replaceAll('nothing', '0')
    .replace('brings only', 'brings')
    .replace('loses you ', 'brings -')
    .replace('die busts', 'dice bust')
    .replaceAll(/\bdie\b/g, 'dice')
  let form = plain.replaceAll(/-?\d+/g, '#')
  if (/^(For points|But at|But on)/.test(form)) {
    form = form.replaceAll(/rolling # dice with # in hand|banking #/g, '@')
  }
  return { form, said: (plain.match(/-?\d+/g) ?? []).map(Number) }
}

/** Whether a player who does as a verdict says, and otherwise as before, makes the best move. */
function leadsToBest(verdict: string, made: Move, best: Move): boolean {
  const [, kept, rest = verdict] = /^keep (.*?)(?:, then (.*))?$/.exec(verdict) ?? []
  const faces = kept ? read(kept).said : made.faces
  const then = /^(roll|bank)/i.exec(rest.replace('Stop', 'Bank'))?.[0].toLowerCase() ?? made.then
  const takeOver = verdict.startsWith('Take over') || (made.takeOver && verdict !== 'start from 0')
  return (
    faces.join() === best.faces.join() &&
    then === best.then &&
    Boolean(takeOver) === Boolean(best.takeOver)
  )
}

/** Positions from all through games of one, two and three. */
function* positions(): Generator<{ rules: RuleSet; game: VisibleGame; advice: Advice }> {
  const random = seededRandom(18)
  const presets = Object.values(PRESETS).map((rules) => ({ ...rules, target: 3000 }))
  const house = Array.from({ length: 12 }, () => randomHouseRules(random, 3000))
  for (const rules of [...presets, PRESETS.classic, PRESETS.zilch, ...house]) {
    const seen: ReturnType<typeof positionOf>[] = []
    for (const players of [1, 2, 2, 2, 3]) {
      simulate({
        rules,
        players,
        random,
        act(game) {
          if (game.dice.length > 0 || game.offer) seen.push(positionOf(rules, game, []))
          return chooseMove('easy', rules, game, null, random)
        },
      })
    }
    for (const position of seen.filter(() => random() < 150 / seen.length)) {
      yield { rules, game: gameAt(rules, position), advice: advise({ ...position, rules }, null) }
    }
  }
}

test('each verdict leads from what was done to the best move, and each sentence of its reason is true', () => {
  const faults = new Map<string, string>()
  const forms = new Set<string>()
  let known: string[] = []
  for (const { rules, game, advice } of positions()) {
    const { choices, reasons = [] } = advice
    for (const [at, reason] of reasons.entries()) {
      // The first reason repeats one of the others, unless there is no other choice.
      if (at === 0 && reason.cause !== 'only') continue
      const best = moveOf(rules, game, choices[0], reason.best)
      const made = moveOf(rules, game, choices[at], reason.other)
      const text = reasonText(reason)
      const context = JSON.stringify({ text, game, best, made })
      const verdict = betterThan(rules, game, best, made)
      if (at > 0 && !leadsToBest(verdict, made, best)) faults.set(verdict, context)
      const claims = claimsOf(rules, game, best, made)
      known = Object.keys(claims)
      for (const { form, said } of text.split(/(?<=\.) /).map(read)) {
        forms.add(form)
        if (!claims[form]?.(said)) faults.set(form, context)
      }
    }
  }
  expect(Object.fromEntries(faults)).toEqual({})
  expect(known.filter((form) => !forms.has(form))).toEqual([])
})

test('keeping a 5 where a 1 is better is told as that', () => {
  const [rules, position] = [PRESETS.tenk, { scores: [9100, 8700], hand: 0, dice: [5, 2, 5, 1, 4] }]
  const told = (hold: number[], then: Advised['then']) =>
    betterThan(rules, gameAt(rules, position), { hold: [3], then: 'roll' }, { hold, then })
  expect(told([0], 'roll')).toBe('keep the 1')
  expect(told([0, 3], 'roll')).toBe('keep only the 1')
  expect(told([0, 2, 3], 'bank')).toBe('keep only the 1, then roll 4 dice')
})

test('a bank that stops short of the target is not said to get there', () => {
  const position = { scores: [7900, 6700], hand: 1000, dice: [5, 3, 5, 5, 3] }
  const [reason] = advise({ ...position, rules: PRESETS.classic }, null).reasons ?? []
  expect(reason && reasonText(reason)).toContain(
    'But banking leaves you only 100 from the target, so safety',
  )
})
