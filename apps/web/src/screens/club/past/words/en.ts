import { formats } from '../../../../i18n/language.ts'

const { count, num } = formats('en')

type About = Record<'name' | 'value', string>

export default {
  file: {
    title: 'Bring in old games',
    why: 'From a spreadsheet',
    how: 'Any sheet with names and scores will do: a column for each player, or a row for each. Nothing is stored until you say so.',
    choose: 'Choose a CSV or Excel file',
    paste: 'Or paste cells, with their row of names',
    read: 'Read these cells',
    pasted: 'Pasted cells',
    reading: 'Reading…',
    another: 'Another file',
    unreadable:
      'No games could be read from this. It needs a row of names above the scores, and must be .xlsx or CSV.',
    tooLarge: 'This is too large. A file can have 5 MB, 20,000 games and 200 names.',
  },
  preview: {
    games: (n: number) => count(n, 'game', 'games'),
    years: (from: string, to: string) => `from ${from} to ${to}`,
    undated: (n: number) => `${num(n)} with no date, which count only for all time`,
    readAs: (order: string) => `dates read as ${order}`,
    readOtherwise: (order: string) => `Read them as ${order}`,
    dmy: 'day, month, year',
    mdy: 'month, day, year',
    ymd: 'year, month, day',
    whichOrder: (value: string) => `How is “${value}” meant?`,
    more: 'Show more',
    whoIsWho: 'Who is who',
    newMember: 'New member',
    sameAs: (name: string) => `Same as ${name}`,
    guest: 'Guest',
    shorter: (name: string) => `A shorter name for ${name}`,
    together: (one: string, other: string) =>
      `${one} and ${other} played in the same game, so they cannot be one person.`,
    needsYou: (row: number) => `Row ${row} needs you`,
    row: (row: number) => `Row ${row}`,
    correct: 'Correct it',
    leaveOut: 'Leave the row out',
    leftOut: 'Left out',
    corrected: 'Corrected',
    undo: 'Undo',
    add: (n: number) => `Add ${count(n, 'game', 'games')}`,
    canUndo: 'You can take them out again',
    without: (n: number) => `Without ${count(n, 'row that was', 'rows that were')} not understood`,
  },
  imports: {
    title: 'Brought in before',
    added: (n: number) => `${count(n, 'game', 'games')} added.`,
    skipped: (n: number) => `The club had ${num(n)} already.`,
    takeOut: 'Take out',
    question: (n: number) => `Take ${count(n, 'game', 'games')} out again?`,
    detail: 'They leave the standings, as do the new members who have no other games.',
    full: 'The club has no room for so many members, imports or games.',
  },
  problems: {
    badDate: ({ value }: About) => `“${value}” is no date between 1971 and today.`,
    dayOrMonth: ({ value }: About) => `“${value}” can be read in two ways.`,
    noYear: ({ value }: About) => `The date “${value}” has no year.`,
    badScore: ({ name, value }: About) => `${name}’s score is “${value}”.`,
    noScores: () => 'These numbers are too small for scores. Are they places?',
    strayNumber: ({ value }: About) => `The number “${value}” stands under no name.`,
    badName: () => 'A name is missing, too long or damaged.',
    twice: ({ name }: About) => `${name} is in this game twice.`,
    tooFew: () => 'It has fewer than two players.',
    tooMany: () => 'It has more than ten players.',
    tie: () => 'It is a tie. Who won?',
    noWinner: () => 'It does not say who won.',
    strangeWinner: ({ name }: About) => `The winner, ${name}, is not one of its players.`,
    whichGame: () =>
      'It is not clear which rows make one game. Number the games in a column “Game”.',
    whichWay: () =>
      'It is not clear whether the players run across or down. In the corner, write “Game” if they run across, or “Player” if down.',
    maybeTotal: () => 'It may be worked out from other rows. Is it a game or a total?',
    notFinal: () => 'It looks like a turn or a running total. A game needs its final scores.',
    unfinished: ({ value }: About) => `It may not have been finished: its row says “${value}”.`,
    strayName: ({ name }: About) =>
      `“${name}” stands under no heading. Correct the game, or head the column “Winner”, “Opponent” or “Notes”.`,
    maybeAbsent: ({ name }: About) =>
      `${name} has 0. If that means “did not play”, correct the game, or empty such cells in the file.`,
    swappedDates: () =>
      'The spreadsheet had swapped day and month in some dates. They were swapped back.',
    unusedColumn: ({ name }: About) =>
      `The column “${name}” does not look like a player’s scores, and was left out.`,
    unusedSheet: ({ name }: About) => `No games were found on the sheet “${name}”.`,
    onlyYears: () =>
      'The dates have no day, so each game stands under the first of its month or year.',
  },
  history: {
    champions: 'Champions',
    soFar: 'so far',
    wins: (n: number) => count(n, 'win', 'wins'),
    former: 'A former member',
    allYears: 'Show all years',
    chart: 'Wins over time',
    runs: 'Longest runs of wins',
    run: 'Wins in a row',
    byYear: 'Year by year',
    champion: 'Champion',
    winsOf: (wins: number, games: number) => `${num(wins)} of ${count(games, 'game', 'games')} won`,
    change: 'Change',
  },
}
