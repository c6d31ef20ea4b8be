import { formats } from '../language.ts'

const { num, count, list } = formats('en')

export default {
  home: {
    tables: 'Your tables',
    yourTurn: 'Your turn',
    against: (names: string[]) => `Against ${list(names)}`,
    table: (code: string) => `Table ${code}`,
    turnOf: (name: string) => `${name}’s turn`,
    waited: (span: string) => `for ${span}`,
    left: (span: string) => `${span} left`,
    banked: (name: string, points: number) => `${name} banked ${num(points)}`,
    bust: (name: string) => `${name} went bust`,
    ready: 'Ready to start',
    start: 'Start',
    resting: (day: string) => `Resting · ends ${day}`,
    joined: (names: string[]) => `${list(names)} ${names.length > 1 ? 'have' : 'has'} joined`,
    allTables: (n: number) => `All your tables (${num(n)})`,
    tidy: 'Put tables away',
    putAway: 'Put away',
    bringBack: 'Bring back',
    putAwayWhy:
      'You keep your seat at a table that you put away. It comes back when your turn comes round there.',
    todayDone: (turns: number) => `Done in ${count(turns, 'turn', 'turns')}`,
    invited: 'You are invited to this club',
    night: 'Club night is on',
  },
  recovery: {
    why: 'In case this device is lost',
    make: 'Make a recovery link',
    decline: 'No thanks',
  },
  games: {
    list: 'Games',
    none: 'No game has ended yet.',
    earlier: 'Earlier games',
    won: (name: string) => `${name} won`,
    youWon: 'You won',
    away: (names: string[]) => `A stand-in played most turns for ${list(names)}`,
    standInWon: (name: string) => `${name}’s stand-in won`,
    noWinner: 'Ended with no winner',
    alone: 'A game alone',
    daily: 'Daily game',
    unfinished: 'Not finished',
    give: 'Someone else played',
    giveAsk: (name: string) => `Who played as ${name}?`,
    giveWhy: 'The game then counts for them, in their figures and their clubs.',
    playedBy: (name: string) => `Played by ${name}`,
    realDice: 'real dice',
  },
}
