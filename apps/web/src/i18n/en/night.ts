import { formats } from '../language.ts'

const { num, count, list } = formats('en')

export default {
  night: {
    title: 'Club night',
    none: 'No club night is under way. An organiser can open one.',
    membersOnly:
      'This page is for the club’s members. Scan the night’s QR code, or ask for its link.',
    noClub: 'There is no club with this code.',
    arriving: 'Check-in is open',
    round: (round: number, rounds: number) => `Round ${num(round)} of ${num(rounds)}`,
    won: (names: string[]) => `${list(names)} won the night`,
    over: 'The night is over',
    checkIn: 'Count me in',
    checkInAs: (name: string) => `Check ${name} in`,
    waiting: 'You are in. Keep this page open: it takes you to your table.',
    lastGames: 'The last games are still being played.',
    toTable: (table: number) => `Go to table ${num(table)}`,
    turnAt: (name: string, table: number) => `${name}’s turn at table ${num(table)}`,
    standInAt: (name: string, table: number) => `A bot plays for ${name} at table ${num(table)}`,
    scan: 'Scan to join',
    invitation: 'Come to our club night of 10,000.',
    inviteWhy: 'Whoever opens this link can join the club and the night.',
    tvLink: 'Show it on a TV',
    tv: 'Open the TV view',
    tvWhy:
      'The TV’s link shows the tables, the standings and the invitation, with no need to join.',
    tvGone:
      'This TV link no longer works. An organiser finds the new one on the night’s page, under “Show it on a TV”.',
    full: (people: number) => `A night is for up to ${num(people)} people.`,
    earlier: 'Earlier nights',
    more: 'Show more',
  },
  tables: {
    title: 'Tables',
    table: (table: number) => `Table ${num(table)}`,
    lobby: 'Starting',
    over: 'Finished',
    progress: 'The leader’s way to the target',
    toMove: 'to move',
  },
  standings: {
    title: 'Standings',
    checkedIn: (people: number) => `Checked in · ${num(people)}`,
    former: 'Former member',
    out: 'checked out',
    away: 'away',
    games: (games: number) => count(games, 'game', 'games'),
    awayIn: (games: number) => `away in ${count(games, 'game', 'games')}`,
    explained:
      'A game gives you the share of your rivals that you finished ahead of: 1 for first place, 0 for last. Whoever leaves most of their turns to a bot is away, and gets 0.',
  },
  open: {
    title: 'A new night',
    why: (people: number) =>
      `Up to ${num(people)} people play at several tables, with new rivals in each round.`,
    rounds: 'Rounds',
    tableSize: 'People at a table',
    rules: 'Rules',
    target: 'Target',
    action: 'Open the night',
  },
  realDice: {
    dice: 'Dice',
    phones: 'On phones',
    real: 'Real dice',
    whoIsHere: 'Who is here?',
    noPhone: 'They need no phone',
    yourTable: (name: string, table: number) => `${name}: table ${num(table)}`,
    waiting: 'You are in. This page will show your table.',
    won: (name: string) => `${name} won`,
    leads: (name: string, score: number) => `On a pad · ${name} leads, ${num(score)}`,
    tie: 'A tie',
    enter: 'Enter',
    orType: 'Or type the final scores',
    noResult: 'No result yet',
    pad: 'Keep the score on a pad',
    padWhy: 'It sends the result by itself',
    end: 'End with no result',
    endWhy: 'Nobody there gets points, unless a result is given later.',
    closeWhy:
      'No more rounds are played. Tables with no result get no points, unless one is given later.',
    explained:
      'A game gives you the share of your rivals that you finished ahead of: 1 for first place, 0 for last.',
    correct: 'Correct a result',
  },
  plan: {
    announce: 'Announce a night',
    why: 'With a date, a calendar file and a reminder',
    when: 'Date and time',
    action: 'Announce it',
    badDate: 'Choose a time in the coming year.',
    callOff: 'Call it off',
    next: 'The next night',
    reminder: 'Your calendar, or an alert, reminds you three hours before',
    calendar: 'Add to my calendar',
  },
  organise: {
    next: (round: number) => `Seat round ${num(round)}`,
    playing: (tables: number) => `${count(tables, 'table', 'tables')} still playing`,
    tooFew: 'Waiting for people to check in',
    seat: 'Seat now',
    checkIn: 'Check in',
    excuse: 'Excuse',
    excuseTitle: (name: string) => `Excuse ${name}?`,
    excuseWhy:
      'This gives up the game in play, and its score. Earlier points stay. An organiser can deal them in again while a table is playing.',
    endTable: 'End',
    endTableTitle: (table: number) => `End the game at table ${num(table)}?`,
    endTableWhy:
      'It has no winner. Those who have had a turn get points by the scores as they stand.',
    close: 'End the night',
    closeTitle: 'End the night now?',
    closeWhy:
      'No more rounds are played. Games in play end, and those who have had a turn get points by the scores.',
  },
}
