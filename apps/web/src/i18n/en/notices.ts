import { formats } from '../language.ts'

const { num } = formats('en')

export default {
  latecomer: (name: string) => `${name} is waiting to play.`,
  later: 'Next game',
  stalled: (name: string) => `${name} has not moved for a while.`,
  missed: (name: string) => `${name} missed a turn.`,
  wait: 'Not yet',
  callStandIn: 'Let a bot stand in',
  takeBack: 'Take the seat back',
  allow: 'Allow',
  refuse: 'Refuse',
  asking: (name: string) => `You asked for ${name}’s seat. Waiting for a yes.`,
  withdraw: 'Withdraw',
  title: 'Notices',
  ok: 'OK',
  leaveIt: 'Leave it',
  request: (name: string) => `Another device asks for ${name}’s seat.`,
  givesOwnSeat: 'If you allow it, you lose this seat and its score.',
  givesSeat: (name: string) =>
    `Whoever asks gets the seat and its score. Allow it only if you know that it is ${name}.`,
  givesHost: 'They also become the host.',
  unanswerable: (name: string) =>
    `You asked for ${name}’s seat, but nobody who can allow it is connected. Ask them to open the table.`,
  onlyHolder: (name: string) => `Only the browser that has ${name}’s seat can give it away.`,
  waysBack: 'If it is lost, use a key or your recovery link, or start a new game.',
  enterKey: 'Enter a key',
  newGame: 'New game',
  askingHolder: (name: string) =>
    `You asked for ${name}’s seat. It is open on another device, and only that device can allow it.`,
  refused: (name: string) => `Your request for ${name}’s seat was refused.`,
  requestLapsed: (name: string) =>
    `${name}’s seat, which you asked for, has been given up or has gone to someone else.`,
  lostSeat: (name: string) =>
    `${name}’s seat was given to another device. You can take it back for a day.`,
  seatMoved: (name: string) => `${name}’s seat has moved to another device.`,
  seatGone: (name: string) => `${name} no longer has a seat at this table.`,
  removed: 'The host removed you from this table. You can still watch.',
  tooLate: {
    roll: 'Your roll came too late, and did not count.',
    bank: 'Your bank came too late, and did not count.',
  },
  botBanked: (name: string, points: number) =>
    `A bot played for ${name} and banked ${num(points)}.`,
  botLost: (name: string, points: number) =>
    `A bot played for ${name}, went bust and lost ${num(points)}.`,
  botScoredNothing: (name: string) => `A bot played for ${name} and scored nothing.`,
  botWon: (name: string) => `A bot played for ${name} and threw the winning dice.`,
  botTurns: (name: string, turns: number, points: number) =>
    `A bot played ${num(turns)} turns for ${name}, and banked ${num(points)} in all.`,
  botPenalties: (points: number) => `Penalties took ${num(points)} off the score.`,
  more: (n: number) => `+${num(n)} more`,
  soFar: (points: number) => `Banked so far: ${num(points)}.`,
  lostSeatForGame: (name: string) =>
    `${name}’s seat was given to another device. You can take it back until the game ends.`,
}
