import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { previewOf } from '../src/old-scores/preview.ts'
import { manyGames } from './support/old-games.ts'
import { workbookOf } from './support/workbook.ts'

const sample = (name) => readFileSync(new URL(`fixtures/old-scores/${name}`, import.meta.url))
const preview = (file, dates?) => previewOf(Buffer.from(file), { today: '2026-06-01', dates })

/** Each game in a line, with a star for its winner, and then each problem by its row. */
async function read(file, dates?) {
  const { games, problems } = await preview(file, dates)
  const lineOf = ({ date, players, winner }) =>
    [
      `${date}`,
      ...players.map(({ name, score }, at) => `${name} ${score}${at === winner ? '*' : ''}`),
    ].join(' | ')
  return [...games.map(lineOf), ...problems.map(({ row, kind }) => `${row} ${kind}`)]
}

const FIRST = '2016-01-03 | Zoë 10250* | Dad 6050'
const SECOND = '2016-01-17 | Zoë 7300 | Dad 11100*'

test.each(Object.entries(JSON.parse(sample('readings.json').toString())))(
  'the sample %s',
  async (name, reading) => {
    if (reading.asks) expect(await read(sample(name))).toEqual(['2 dayOrMonth'])
    const { games, problems } = await preview(sample(name), reading.asks && 'dmy')
    expect({
      games: games.map(({ date, players, winner }) => ({ date, players, winner })),
      problemRows: problems.map(({ row }) => row),
    }).toEqual(reading.dmy ?? reading)
  },
)

describe('the same two games', () => {
  const rows = '2016-01-03,10250,6050\n2016-01-17,7300,11100'

  test.each(
    Object.entries({
      'under a title with commas': `Our games, kept by Mum\n\nExported,2024-05-01\nDate,Zoë,Dad\n${rows}`,
      'with a separator named first': `sep=;\nDate;Zoë;Dad\n3 Jan, 2016;10,250;6,050\n17 Jan, 2016;7,300;11,100`,
      'with old Macintosh line ends': `Date,Zoë,Dad\n${rows}`.replaceAll('\n', '\r'),
      'in French':
        'Date;Zoë;Dad;Vainqueur\ndim. 3 janv. 2016;10\u202f250;6\u00a0050;zoë\n17 janvier 2016;7 300,00;11 100;DAD\nMoyenne;8775;8575',
      'in Spanish':
        'Nº|Fecha|Puntos de Zoë|Puntos de Dad|Notas\n1|3 de enero de 2016|10.250|6.050|en casa\n2|17/1/16|7.300|11.100|',
      'with a total that has no label': `Date,Zoë,Dad\n${rows}\n,17550,17150`,
      'with a column of totals, and a row of units':
        'Date,Zoë,Dad,Total\n,points,points,\n2016-01-03,10250,6050,16300\n2016-01-17,7300,11100,18400',
      'with no heading over the dates': `,Zoë,Dad\n${rows}`,
      'with the year in a title': '2016\nDate,Zoë,Dad\n3 Jan,10250,6050\n17.1.,7300,11100',
      'with each date on a row of its own':
        'Date,Zoë,Dad\n2016-01-03\n,10250,6050\n2016-01-17\n,7300,11100',
      'with the date in three columns':
        'Tag;Monat;Jahr;Zoë;Dad\n3;Januar;2016;10250;6050\n17;1;;7300;11100',
      'with dates as a spreadsheet counts them':
        'Date,Zoë,Dad\n42372,10250,6050\n42386.75,7300,11100',
      'with times':
        'Date,Zoë,Dad\n2016-01-03T23:30:00+01:00,10250,6050\n1/17/2016 8:15 PM,7300,11100',
      'with names beside scores':
        'Date,Player 1,Score 1,Player 2,Score 2\n2016-01-03,Zoë,10250,Dad,6050\n2016-01-17,Zoë,7300,Dad,11100',
      'with lists of both':
        'Date;Players;Scores\n2016-01-03;Zoë & Dad;10,250 / 6,050\n2016-01-17;Zoë and Dad;7300, 11100',
      'in a row for each player, with no numbers':
        'Datum;Name;Punkte\n3.1.2016;Zoë;10250\n;Dad;6050\n17.1.2016;Zoë;7300\n;Dad;11100',
      'in rows that are sorted by player':
        'Game,Date,Player,Points\n1,2016-01-03,Zoë,10250\n2,2016-01-17,Zoë,7300\n1,2016-01-03,Dad,6050\n2,2016-01-17,Dad,11100',
      'with as many labels as dates': `,Zoë,Dad\n${rows}\nTotal so far,17550,17150\nAverage so far,8775,8575`,
      'under their totals': `Date,Zoë,Dad\n,17550,17150\n${rows}`,
      'with totals above the header': `Total,17550,17150\nDate,Zoë,Dad\n${rows}`,
      'with the stake and the record beside them':
        'Datum;Zoë;Dad;Einsatz;Rekord\n3.1.2016;10250;6050;50;10250\n17.1.2016;7300;11100;100;11100',
      'beside a table of wins':
        'Date,Zoë,Dad,,Player,Wins\n2016-01-03,10250,6050,,Zoë,1\n2016-01-17,7300,11100,,Dad,1',
      'in two tables side by side':
        'Date,Zoë,Dad,Date,Zoë,Dad\n2016-01-03,10250,6050,2016-01-17,7300,11100',
      'with serial dates under any heading': 'Abend,Zoë,Dad\n42372,10250,6050\n42386,7300,11100',
      'in numbered rows for each player, with totals':
        'No,Date,Player,Score\n1,2016-01-03,Zoë,10250\n2,2016-01-03,Dad,6050\n3,2016-01-17,Zoë,7300\n4,2016-01-17,Dad,11100\n5,2016-01-17,Grand total,18400',
      'down the side, under a year': '2016\n,3 Jan,17 Jan\nZoë,10250,7300\nDad,6050,11100',
      'under titles of days':
        '3 Jan 2016\nName,Score\nZoë,10250\nDad,6050\n\n17 Jan 2016\nName,Score\nZoë,7300\nDad,11100',
      'under names that span columns':
        ',Zoë,,Dad,\nDate,Score,Farkles,Score,Farkles\n2016-01-03,10250,3,6050,5\n2016-01-17,7300,4,11100,2',
      'with the target and the average beside them':
        'Fecha;Zoë;Dad;Played to;Media\n3.1.2016;10250;6050;10000;8150\n17.1.2016;7300;11100;10000;9200',
      'with an average below each':
        'Date,Player,Score\n2016-01-03,Zoë,10250\n,Dad,6050\n,Media,8150\n2016-01-17,Zoë,7300\n,Dad,11100\n,Media,9200',
      'at home and away':
        'Date,Home,Away,Home score,Away score\n2016-01-03,Zoë,Dad,10250,6050\n2016-01-17,Zoë,Dad,7300,11100',
      'against an opponent':
        'Date,Player,Score,Opponent,Score\n2016-01-03,Zoë,10250,Dad,6050\n2016-01-17,Zoë,7300,Dad,11100',
      'with a column for each game':
        'Player,2016-01-03,2016-01-17,Total\nZoë,10250,7300,17550\nDad,6050,11100,17150',
    }),
  )('%s', async (_, text) => expect(await read(text)).toEqual([FIRST, SECOND]))

  const text = `Date,Zoë,Dad\n${rows}`
  test.each(
    Object.entries({
      'UTF-8 with a mark': Buffer.from(`\ufeff${text}`),
      'UTF-16 with a mark': Buffer.from(`\ufeff${text}`, 'utf16le'),
      'UTF-16 the other way round': Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
      'UTF-16 with no mark': Buffer.from(text, 'utf16le'),
      'Windows-1252': Buffer.from(text, 'latin1'),
    }),
  )('in %s', async (_, bytes) => expect(await read(bytes)).toEqual([FIRST, SECOND]))

  test('on a sheet for each year, beside one that has no games', async () => {
    const file = workbookOf({
      2016: [
        ['Date', 'Zoë', 'Dad'],
        ['3 Jan', 10250, 6050],
      ],
      More: [[], ['Date', 'Zoë', 'Dad'], ['17 Jan 2016', 7300, 11100], ['18 Jan 2016', 10.25, 8.4]],
      Rules: [['Three pairs count']],
    })
    expect(await read(file)).toEqual([FIRST, SECOND, '4 badScore', 'null unusedSheet'])
    expect((await preview(file)).games[1]).toMatchObject({ sheet: 'More', row: 3 })
  })
})

test.each([
  ['Max', 'Jan', 'Mai'],
  ['Dia', 'Win', 'Tom & Ann'],
  ['N', 'Min', 'Others'],
])('players may be called %s, %s and %s', async (one, two, three) => {
  expect(await read(`Date,${one},${two},${three}\n2016-01-03,10250,6050,500`)).toEqual([
    `2016-01-03 | ${one} 10250* | ${two} 6050 | ${three} 500`,
  ])
})

describe.each(['Media', 'Best', 'Summe', 'Moyenne', 'Total'])('a player called %s', (name) => {
  const games = (first, second) => [
    `${first} | ${name} 10250* | Dad 6050 | Max 500`,
    `${second} | ${name} 7300 | Dad 11100* | Max 900`,
  ]

  test.each([
    'Date,@,Dad,Max,Sum\n2016-01-03,10250,6050,500,16800\n2016-01-17,7300,11100,900,19300\n@,17550,17150,1400',
    'Date,Player,Score\n2016-01-03,@,10250\n,Dad,6050\n,Max,500\n,Sum,16800\n2016-01-17,@,7300\n,Dad,11100\n,Max,900',
    'Player,2016-01-03,2016-01-17\n@,10250,7300\nDad,6050,11100\nMax,500,900\nSum,16800,19300',
    'Date,Name,Score,Name,Score,Name,Score\n2016-01-03,@,10250,Dad,6050,Max,500\n2016-01-17,@,7300,Dad,11100,Max,900',
  ])('is in the games %#', async (text) => {
    expect(await read(text.replaceAll('@', name))).toEqual(games('2016-01-03', '2016-01-17'))
  })

  test('is told from the sum of two', async () => {
    expect(await read(`Date,${name},Dad,Sum\n2016-01-03,10250,6050,16300`)).toEqual([
      FIRST.replace('Zoë', name),
    ])
  })

  test('is in games with no date, and in those with no scores', async () => {
    const text = `,Easter,Summer\n${name},10250,7300\nDad,6050,11100\nMax,500,900`
    expect(await read(text)).toEqual(games(null, null))
    expect(await read(`Winner,Loser\n${name},Dad`)).toEqual([`null | ${name} null* | Dad null`])
  })
})

test('a total that forgot a player is no player', async () => {
  const text = 'Date,Max,Zoë,Dad,Total\n2016-01-03,500,10250,3050,13300'
  expect(await read(text)).toEqual([
    '2016-01-03 | Max 500 | Zoë 10250* | Dad 3050',
    'null unusedColumn',
  ])
})

describe('under an empty corner', () => {
  const games = ['null | Zoë 10250* | Dad 6050', 'null | Zoë 7300 | Dad 11100*']
  const third = 'null | Zoë 10000* | Dad 500'
  const below = 'Zoë,10250,7300,10000\nDad,6050,11100,500'

  test.each([
    `,Ostern,Sommer,Weihnachten\n${below}`,
    `,Lake,Cabin,Home\n${below}`,
    `,1,2,3\n${below}`,
    ',Zoë,Dad\nLake,10250,6050\nCabin,7300,11100\nHome,10000,500',
    'Our games\n,,Easter,Easter,Summer\n,Zoë,10250,7300,10000\n,Dad,6050,11100,500',
  ])('the words or the winning scores show who the players are %#', async (text) => {
    expect(await read(text)).toEqual([...games, third])
  })

  test('a slip in the first game spoils no other', async () => {
    const text = ',Easter,Summer,Winter\nZoë,lots,10250,7300\nDad,10000,6050,11100'
    expect(await read(text)).toEqual([...games, '1 badScore'])
  })

  test('each block of games is turned', async () => {
    const block = (one, two) => `,Game ${one},Game ${two}\nZoë,10250,7300\nDad,6050,11100`
    expect(await read(`${block(1, 2)}\n\n${block(3, 4)}`)).toEqual([...games, ...games])
  })

  test('what could be read either way is asked about, and a word in the corner settles it', async () => {
    const text = ',Lake,Cabin\nZoë,10250,7300\nDad,6050,11100'
    expect(await read(text)).toEqual(['2 whichWay', '3 whichWay'])
    expect(await read(`Player${text}`)).toEqual(games)
    expect(await read('Game,Zoë,Dad\nLake,10250,6050\nCabin,7300,11100')).toEqual(games)
  })
})

describe('four people on one day, of whom two reached 10,000', () => {
  const day = (heading, cells, date = '2016-01-03', third = 10500) =>
    [
      heading,
      ...['Zoë,10250', 'Dad,6050', `Max,${third}`, 'Jan,300'].map(
        (row, at) => `${date},${row},${cells[at] ?? ''}`,
      ),
    ].join('\n')
  const header = 'Date,Player,Score'
  const one = '2016-01-03 | Zoë 10250 | Dad 6050 | Max 10500* | Jan 300'

  test('are asked about', async () => {
    expect(await read(day(header, []))).toEqual(['2 whichGame'])
    expect(await read(day(`${header},Won`, ['x', '', 'x']))).toEqual(['2 whichGame'])
  })

  test.each(['Table', 'Where'])('played two games, if "%s" says so', async (heading) => {
    expect(await read(day(`${header},${heading}`, ['A', 'A', 'B', 'B']))).toEqual([
      FIRST,
      '2016-01-03 | Max 10500* | Jan 300',
    ])
  })

  test('played one, if it has one winner or they always do', async () => {
    expect(await read(day(`${header},Won`, ['', '', 'x']))).toEqual([one])
    const others = [4, 5, 6, 7, 8].map((it) => day('', [], `2016-01-0${it}`, 900))
    expect((await read(day(header, []) + others.join('')))[0]).toBe(one)
  })
})

test.each(['Round 1,Round 2', 'Score 1,Score 2', 'Morning,Evening'])(
  'a row for each player may have a column for each game: %s',
  async (headings) => {
    const text = `Date,Player,${headings}\n2016-01-03,Zoë,10250,7300\n2016-01-03,Dad,6050,11100`
    expect(await read(text)).toEqual([FIRST, SECOND.replace('17', '03')])
  },
)

test('a title gives its month to the days below, but no year of the file’s own', async () => {
  const text = 'Day,Zoë,Dad\nJanuary\n3,10250,6050\nFebruary\n17,7300,11100'
  expect(await read(`2016\n${text}`)).toEqual([FIRST, SECOND.replace('-01', '-02')])
  expect(await read('Updated in 2024\nDate,Zoë,Dad\n3 Jan,10250,6050')).toEqual(['3 noYear'])
})

test('a guest who won is not passed over', async () => {
  expect(await read('Date,Zoë,Dad,Guest,Guest score\n2016-01-03,900,500,Tom,10100')).toEqual([
    '2016-01-03 | Zoë 900 | Dad 500 | Tom 10100*',
  ])
  expect(await read('Date,Zoë,Dad,Guests\n2016-01-03,900,500,Tom 10100')).toContain('2 strayNumber')
})

test('a score stays with the name before it', async () => {
  const text = 'Date,Winner,Score,Second,Score,Third\n2016-01-03,Zoë,10250,Dad,6050,Max'
  expect(await read(text)).toEqual([`${FIRST} | Max null`])
})

test('the totals of years are no games', async () => {
  expect(await read('Year,Zoë,Dad\n2016,150250,171300')).toEqual(['2 maybeTotal', 'null onlyYears'])
})

test.each([
  ['Max', '10250', '11100'],
  ['Zoë bisher', '10250', '17550'],
  ['Lead', '4200', '3800'],
  ['Best', '2000', '1500'],
  ['Dad total', '90000', '101100'],
])('the column %s is worked out, and no player', async (heading, first, second) => {
  const text = `Date,Zoë,Dad,${heading}\n2016-01-03,10250,6050,${first}\n2016-01-17,7300,11100,${second}`
  expect(await read(text)).toEqual([FIRST, SECOND, 'null unusedColumn'])
})

test.each([
  [',8775,8575', '4 maybeTotal'],
  [',10250,11100', '4 maybeTotal'],
  [',27550,28250', '4 maybeTotal'],
  [',9000,9500,Total', '4 maybeTotal'],
  ['\nName,Points\nZoë,17550\nDad,17150', '6 maybeTotal'],
  ['2016-12-31,17550,17150', '4 maybeTotal'],
  [',won,lost', '4 badScore'],
  ['Easter\n,500,10000', '5 badDate'],
])('%j below the games is asked about', async (below, problem) => {
  const text = `Date,Zoë,Dad,Notes\n2016-01-03,10250,6050\n2016-01-17,7300,11100\n${below}`
  expect(await read(text)).toEqual([FIRST, SECOND, problem])
})

test.each([
  'Date,Zoë,Dad\n2016-01-03,10250,6050\n2016-01-17,17550,17150\n2016-01-18,27550,20000',
  'Date,Zoë,Dad\n2016-01-03,350,500\n,0,1000\n,600,50',
  'Round,Zoë,Dad\n1,350,500\n2,0,1000\n3,600,50',
])('running totals and turns are no games %#', async (text) => {
  expect(await read(text)).toEqual(['2 notFinal', '3 notFinal', '4 notFinal'])
})

test('a note or a name that mentions a total leaves its row in', async () => {
  expect(await read('Date,Notes,Zoë,Dad\n2016-01-17\n,Dad wins,7300,11100')).toEqual([SECOND])
  expect(await read('Date,Player,Score\n2016-01-03,Zoë,900\n,Sum Yi,10000\n,Dad,500')).toEqual([
    '2016-01-03 | Zoë 900 | Sum Yi 10000* | Dad 500',
  ])
})

test('dates that a spreadsheet took the wrong way round are swapped back, and no others', async () => {
  const datesIn = async (first, third) => {
    const days = [`${first}T00:00:00.000Z`, '17/01/2016', `${third}T00:00:00.000Z`, '21/02/2016']
    const lines = await read(`Date,Zoë,Dad\n${days.map((day) => `${day},10250,6050`).join('\n')}`)
    return lines.map((line) => line.split(' | ')[0])
  }
  const meant = ['2016-01-03', '2016-01-17', '2016-02-06', '2016-02-21']
  expect(await datesIn('2016-03-01', '2016-06-02')).toEqual([...meant, 'null swappedDates'])
  expect(await datesIn('2016-01-03', '2016-02-06')).toEqual(meant)
})

test('a title’s year ends with December', async () => {
  expect(await read('Since 2015\nDate,Zoë,Dad\n3 Dec,10250,6050\n17 Jan,7300,11100')).toEqual([
    '2015-12-03 | Zoë 10250* | Dad 6050',
    '4 noYear',
  ])
})

test('an empty row parts two games of a day, but not the halves of one', async () => {
  const day = (score) =>
    `Date,Player,Score\n2016-01-03,Zoë,10250\n,Dad,6050\n\n,Tom & Ann,${score}\n,Jan,300`
  expect(await read(day(10500))).toEqual([FIRST, '2016-01-03 | Tom & Ann 10500* | Jan 300'])
  expect(await read(day(900))).toEqual([`${FIRST} | Tom & Ann 900 | Jan 300`])
})

test('names and scores stay together, whichever way they run', async () => {
  expect(
    await read('Date,Winner,Loser,Loser score,Winner score\n2016-01-03,Zoë,Dad,6050,10250'),
  ).toEqual([FIRST])
  expect(await read('Name,Ostern,Sommer\nZoë,10250,7300\nDad,6050,11100')).toEqual([
    'null | Zoë 10250* | Dad 6050',
    'null | Zoë 7300 | Dad 11100*',
  ])
})

test('a later header names other players', async () => {
  const text = 'Date,Zoë,Dad\n2016-01-03,10250,6050\n\n2017,Max,Jan\n2017-02-01,500,10000'
  expect(await read(text)).toEqual([FIRST, '2017-02-01 | Max 500 | Jan 10000*'])
})

test('a winner who is named wins with the lower score, and a game may have no date', async () => {
  expect(await read('Zoë,Dad,Winner\n500,9000,Zoë')).toEqual(['null | Zoë 500* | Dad 9000'])
  expect(await read('Date,Winner,Losers\n2016-01-03,Zoë,"Dad, Max"')).toEqual([
    '2016-01-03 | Zoë null* | Dad null | Max null',
  ])
})

test.each([
  ['2016-01-03,10,250,6,050', 'strayNumber'],
  ['2016-01-03,10.25,6050', 'badScore'],
  ['2016-01-03,1.0250,6050', 'badScore'],
  ['2016-01-03,1,2', 'noScores'],
  ['2016-01-03,10250,', 'tooFew'],
  ['2016-01-03,10250,?', 'noWinner'],
  ['2062-01-03,10250,6050', 'badDate'],
  ['Christmas,10250,6050', 'badDate'],
  ['3 Jan,10250,6050', 'noYear'],
  ['16-01-03,10250,6050', 'dayOrMonth'],
])('the row %s is no game, but a problem: %s', async (row, kind) => {
  expect(await read(`Date,Zoë,Dad\n2016-01-17,7300,11100\n${row}`)).toEqual([SECOND, `3 ${kind}`])
})

describe('a name under no heading', () => {
  test.each([
    'Date,Zoë,Dad\n2016-01-03,10250,10500,Zoë',
    'Date,Zoë,Dad,Max\n2016-01-03,900,500,,Max\n2016-01-17,7300,11100,900',
    'Date,Winner,Losers\n2016-01-03,Zoë,Dad,Max',
    'Date,Winner,Players\n2016-01-03,Zoë,Zoë,Dad,Max',
  ])('is asked about if it may change the game %#', async (text) => {
    expect(await read(text)).toContain('2 strayName')
  })

  test('is asked about if it has a score', async () => {
    expect(await read('Date,Zoë,Dad\n2016-01-03,900,500,Tom 10100')).toEqual(['2 strayNumber'])
  })

  test('is passed over if it is the winner’s, as is a note', async () => {
    const text = 'Date,Zoë,Dad\n2016-01-03,10250,6050,Zoë\n2016-01-17,7300,11100,Berlin'
    expect(await read(text)).toEqual([FIRST, SECOND])
  })

  test.each(['Opponent', 'Gegner', 'Rivales', 'Adversaires'])('plays under “%s”', async (word) => {
    expect(await read(`Date,Winner,Losers,${word}\n2016-01-03,Zoë,Dad,Max`)).toEqual([
      '2016-01-03 | Zoë null* | Dad null | Max null',
    ])
  })
})

describe('a game that was not finished', () => {
  test.each([
    ['Notes', 'not finished'],
    ['Notes', 'We didn’t finish'],
    ['', 'abandoned'],
    ['Status', 'DNF'],
    ['Finished', 'no'],
    ['Bemerkung', 'nicht zu Ende gespielt'],
    ['Notiz', 'Abgebrochen!'],
    ['Notas', 'sin terminar'],
    ['Remarques', 'partie inachevée'],
  ])('is asked about: %s, %s', async (heading, note) => {
    const text = `Date,Zoë,Dad,${heading}\n2016-01-17,7300,11100\n2016-01-18,4000,3500,${note}`
    expect((await read(text)).slice(0, 2)).toEqual([SECOND, '3 unfinished'])
  })

  test('may say so in any player’s row', async () => {
    const text = 'Date,Player,Score,Notes\n2016-01-03,Zoë,4000\n,Dad,3500,unfinished'
    expect(await read(text)).toEqual(['2 unfinished'])
  })

  test('is not one with a close finish', async () => {
    expect(await read('Date,Zoë,Dad,Notes\n2016-01-03,10250,6050,close finish')).toEqual([FIRST])
  })
})

describe('a score of 0', () => {
  const header = 'Date,Zoë,Dad,Max'
  const [zero, empty] = ['2016-01-03,10250,6050,0', '2016-01-17,7300,11100,']

  test('is asked about where it may stand for someone who did not play', async () => {
    expect(await read(`${header}\n${zero}`)).toEqual(['2 maybeAbsent'])
    expect(await read('Player,Game 1,Game 2\nZoë,10250,7300\nDad,6050,11100\nMax,0,900')).toContain(
      '1 maybeAbsent',
    )
    expect(await read([header, zero, zero, empty].join('\n'))).toEqual([
      SECOND,
      '2 maybeAbsent',
      '3 maybeAbsent',
    ])
  })

  test('stands where it is rare', async () => {
    const { games, problems } = await preview(manyGames(100))
    expect([games[0].players[2].score, problems]).toEqual([0, []])
  })

  test('stands where absence is written otherwise, or two played', async () => {
    expect(await read([header, zero, empty].join('\n'))).toEqual([`${FIRST} | Max 0`, SECOND])
    const later = [header, empty, `${empty}900`, header, zero].join('\n')
    expect((await read(later)).at(-1)).toBe(`${FIRST} | Max 0`)
    expect(await read('Zoë,Dad\n10250,0')).toEqual(['null | Zoë 10250* | Dad 0'])
  })
})

test('nothing is guessed', async () => {
  const mixed = 'Date,Zoë,Dad\n17/1/2016,7300,11100\n1/17/2016,7300,11100\n3/1/2016,10250,6050'
  expect(await read(mixed)).toEqual([SECOND, SECOND, '4 dayOrMonth'])
  expect(await read(mixed, 'dmy')).toEqual([SECOND, FIRST, '3 badDate'])
  expect(await read('Date,Zoë,Dad\n2016-02-30,10250,6050\n,7300,11100')).toEqual([
    '2 badDate',
    '3 badDate',
  ])
  expect(await read('Date,Zoë,Dad,Winner\n2016-01-03,10250,6050,Max')).toEqual(['2 strangeWinner'])
  expect(await read('Date,Zoë,zoë\n2016-01-03,10250,6050')).toEqual(['2 twice'])
  expect(await read('Date,Zoë,Dad,Beers\n2016-01-03,10250,6050,4')).toEqual([
    FIRST,
    'null unusedColumn',
  ])
  const slip =
    'Game,Date,Player,Score\n1,2016-31-03,Zoë,10000\n1,2016-01-03,Dad,900\n1,2016-01-03,Max,500'
  expect(await read(slip)).toEqual(['2 badDate'])
  const day = ['Zoë,100', 'Dad,900', 'Max,300', 'Zoë,800'].map((row) => `2016-01-03,${row}`)
  expect(await read(`Date,Player,Score\n${day.join('\n')}`)).toEqual(['2 whichGame'])
})

test.each([
  ['', /empty/],
  ['10250,6050\n7300,11100', /a row that names the players/],
  [
    'Date,Zoë,Dad,Notes\n2016-01-03,10250,6050,"open\n2016-01-17,7300,11100,',
    /Row 2 has a quotation mark/,
  ],
  [sample('workbook.xlsx').subarray(0, 2000), /workbook cannot be read/],
  [
    readFileSync(new URL('../../web/public/badge.png', import.meta.url)),
    /neither text nor a workbook/,
  ],
])('a file that cannot be read names the cause %#', async (file, cause) => {
  await expect(preview(file)).rejects.toThrow(cause)
})
