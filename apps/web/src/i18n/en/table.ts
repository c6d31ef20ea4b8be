import { formats } from '../language/index.ts'

const { num, count, percent } = formats('en')

const COUNTS = ['One', 'Two', 'Three', 'Four', 'Five', 'Six']

export default {
  table: {
    scores: 'Scores',
    dice: 'Dice',
    yourTurn: 'Your turn',
    yourTurnAs: (name: string) => `Your turn, ${name}`,
    turnOf: (name: string) => `${name}’s turn`,
    pose: { roll: 'Roll', hold: 'Hold', wait: 'Wait' },
    die: (place: number, face: number) => `Die ${place}: ${face}`,
    unthrown: (place: number) => `Die ${place}: not thrown yet`,
    dieWaits: 'waiting',
    dieIdle: 'does not score',
    figures: { roll: 'Roll', hand: 'Hand', table: 'Table' },
    sameFace: (n: number, face: number) => `${COUNTS[n - 1]} ${face}${n > 1 ? 's' : ''}`,
    pick: 'Tap the dice that score',
    choosing: 'Choosing…',
    released: 'Nothing held',
    rollOrStand: 'Roll or stand?',
    toBeat: (score: number) => `Final round · ${num(score)} to beat`,
    secondsLeft: (n: number) => `${count(n, 'second', 'seconds')} left`,
    roll: (n: number) => `Roll ${count(n, 'die', 'dice')}`,
    rollPlain: 'Roll',
    bustChance: (share: number) => `${percent(share)} bust`,
    holdFirst: 'Hold a die first',
    bank: (points: number) => `Bank ${num(points)}`,
    bankPlain: 'Bank',
    bankTo: (score: number) => `to ${num(score)}`,
    bankWins: (score: number) => `to ${num(score)} and win`,
    rollFirst: 'Roll first',
    belowOpening: (short: number) => `${num(short)} more to get on the board`,
    belowMinimum: (short: number) => `${num(short)} more to bank`,
    mustRoll: 'Hot dice must be rolled',
    noScore: (face: number) => `This ${face} does not score. Try a 1, a 5 or three of a kind.`,
    waits: 'That die is already in your hand.',
    holdOne: 'Hold at least one die that scores.',
    stop: {
      title: 'Stop for no points?',
      detail: 'You are not on the board, so this hand is lost. Rolling on can only be better.',
      yes: 'Stop for no points',
    },
    tips: {
      throw: (target: number) => `Roll the dice. The race is to ${num(target)}.`,
      pick: '1s, 5s and three of a kind score. Hold at least one.',
      open: (opening: number) => `Keep rolling: your first bank needs ${num(opening)}.`,
      decide: 'Bank to keep it, or roll for more. If nothing scores, you lose the hand.',
    },
  },
  moment: {
    bust: 'Bust!',
    hotDice: 'Hot dice!',
    hotDiceWhy: 'All the dice scored, so all roll again',
    onBoard: 'On the board!',
    finalRound: 'Final round!',
    finalRoundWhy: (score: number) => `One more turn each to beat ${num(score)}`,
    win: (name: string) => `${name} wins`,
    fiveOfAKind: 'Five of a kind in one throw',
  },
  told: {
    started: 'The game begins.',
    holds: (name: string, faces: string) => `${name} holds ${faces}.`,
    throws: (name: string, faces: string) => `${name} throws ${faces}.`,
    hand: (hand: number) => `Hand ${num(hand)}.`,
    score: (score: number) => `Score ${num(score)}.`,
    bust: (name: string, lost: number) =>
      lost > 0 ? `${name} went bust and lost ${num(lost)}` : `${name} went bust`,
    banked: (name: string, points: number) => `${name} banked ${num(points)}`,
    stopped: (name: string) => `${name} stopped for no points`,
    quit: (name: string) => `${name} left the game`,
    joined: (name: string) => `${name} was dealt in`,
    ended: 'The host ended the game',
  },
  over: {
    noWinner: 'No winner',
  },
  keys: {
    summary: '← → point · ↑ hold · ↓ release · Enter confirm · R roll · B bank · ? all keys',
  },
  coach: {
    title: 'Coach',
    on: 'Coach on',
  },
}
