import { formats } from '../language.ts'

const { num, count, percent } = formats('en')

export default {
  title: 'The daily game',
  today: 'Today’s game',
  home: 'Home',
  start: {
    aim: (target: number) => `Reach ${num(target)} in as few turns as you can.`,
    sameDice: 'Everyone here gets the same dice today, so your choices make the difference.',
    once: 'You have one go, of about three minutes. There is a new game tomorrow.',
    learn: 'New to the game? How to play',
    play: 'Play',
  },
  noDate: 'This address has no date in it that the daily game knows.',
  notPlayed: 'You have no game on this day.',
  wrongClock: 'The server has no game for this date. Check this device’s date and time.',
  turns: (n: number) => count(n, 'turn', 'turns'),
  unfinished: 'Not finished',
  reached: (score: number, target: number) => `You had ${num(score)} of ${num(target)}.`,
  perfect: (n: number) => `Perfect play took ${count(n, 'turn', 'turns')} with these dice`,
  beatPerfect: 'It cannot see the dice coming either, and this time your way worked out better.',
  workingOut: 'Playing these dice perfectly…',
  reviewing: 'Looking at your choices…',
  noRecord: 'The server no longer keeps the moves of this game.',
  accuracy: (share: number) => `${percent(share)} accuracy`,
  bestOf: (best: number, all: number) => `Choices as good as the best: ${num(best)} of ${num(all)}`,
  grades: {
    title: 'Your choices, turn by turn',
    best: 'best choices',
    slip: 'a slip',
    costly: 'costly',
  },
  costliest: {
    title: 'Your costliest choice',
    rolled: (turn: number, kept: string) => `Turn ${turn}: you kept ${kept} and rolled on.`,
    banked: (turn: number, kept: string) => `Turn ${turn}: you kept ${kept} and banked.`,
    cost: (turns: number) => `On average, that costs ${count(turns, 'turn', 'turns')}.`,
    tryAgain: 'Try again',
  },
  nobodyElse: 'Nobody else in this club has a result for this day.',
  clubsFailed: 'Your clubs’ results could not be loaded.',
  review: 'Review the whole game',
  checkedTomorrow: 'The dice will be checked tomorrow, once the day has ended everywhere.',
  sealed: {
    title: 'Not before tomorrow',
    why: 'This is a daily game, and others may still play its dice. Until the day has ended everywhere, only its player can see it.',
  },
  share: 'Share',
  copied: 'Your result is copied. It gives no dice away.',
}
