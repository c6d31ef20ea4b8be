import { formats } from '../language.ts'

const { num } = formats('en')

export default {
  pace: 'Pace',
  live: 'Live',
  slow: 'Over days',
  liveHint: 'Everyone plays at the same time.',
  slowHint: 'Everyone takes their turn when it suits them.',
  turnTime: 'Time for a turn',
  turnTimeHint: 'When it runs out, a bot plays that one turn.',
  noLimit: 'No limit',
  takes: (turns: number, time: string) =>
    `About ${num(turns)} turns each: ${time} if everyone plays once a day.`,
  atWorst: (time: string) => `If every turn takes all its time, ${time}.`,
  lower: (target: number) => `Play to ${num(target)} instead`,
  left: (time: string) => `${time} left`,
  resting: 'resting',
  restsUntil: (day: string) => `resting, ends on ${day}`,
  endsOn: (day: string) => `ends on ${day} if nobody plays`,
  restingWhy: 'Everyone missed their last turn, so the game rests until someone is back.',
  missed: 'missed a turn',
  mayLeave: 'You can close this page. The game waits.',
  next: 'Next game',
  nextAt: (table: string) => `Your turn: ${table}`,
  nextFailed: 'Your other games could not be checked.',
  nudge: (name: string) => `Nudge ${name}`,
  nudgeWhy: (name: string) => `Alerts do not reach ${name}. Send this with your own chat app.`,
  nudgeText: (name: string) => `${name}, it is your turn in our game of 10,000!`,
  share: 'Share the message',
  copy: 'Copy the message',
  copied: 'Message copied.',
  copyByHand: 'The message is selected: copy it from there.',
  meanwhile: 'While you were away',
  lastGame: (result: string) => `Last game: ${result}`,
  lastGameOver: 'The last game is over',
  byBot: 'played by a bot',
}
