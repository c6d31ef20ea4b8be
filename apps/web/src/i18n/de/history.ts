import type english from '../en/history.ts'
import { formats } from '../language/index.ts'

const { num, count, list } = formats('de')

export default {
  home: {
    tables: 'Deine Tische',
    yourTurn: 'Du bist dran',
    play: 'Spielen',
    against: (names) => `Gegen ${list(names)}`,
    table: (code) => `Tisch ${code}`,
    turnOf: (name) => `${name} ist dran`,
    waited: (span) => `Wartezeit ${span}`,
    left: (span) => `noch ${span}`,
    banked: (name, points) => `${name} hat ${num(points)} gesichert`,
    bust: (name) => `${name} hatte einen Fehlwurf`,
    allTables: (n) => `Alle deine Tische (${num(n)})`,
    tidy: 'Tische wegräumen',
    putAway: 'Wegräumen',
    bringBack: 'Zurückholen',
    putAwayWhy:
      'An einem weggeräumten Tisch behältst du deinen Platz. Er kommt zurück, sobald du dort wieder dran bist.',
    today: 'Spiel des Tages',
    todayWhy: 'Dieselben Würfel für alle',
    todayDone: (turns) => `Geschafft in ${count(turns, 'Zug', 'Zügen')}`,
    result: 'Ergebnis',
    club: 'Dein Club',
    clubs: 'Deine Clubs',
    rank: (place, games) =>
      `Platz ${num(place)} in diesem Jahr · ${count(games, 'Spiel', 'Spiele')}`,
    invited: 'Du bist in diesen Club eingeladen',
    noRank: 'In diesem Jahr noch kein Spiel',
    night: 'Der Clubabend läuft',
  },
  more: {
    daily: 'Ein kurzes Spiel am Tag, mit denselben Würfeln für alle',
    puzzlesTitle: 'Rätsel',
    puzzles: 'Finde die beste Wahl',
    analysisTitle: 'Analyse',
    analysis: 'Bau eine Stellung auf und vergleiche jede Wahl',
    padTitle: 'Spielblock',
    pad: 'Für echte Würfel am echten Tisch',
    games: 'Jedes Spiel mit Auswertung, und deine Zahlen',
    clubTitle: 'Club gründen',
    club: 'Rangliste und Clubabende für Familie oder Freunde',
    linkTitle: 'Gerät verbinden',
    link: 'Dieselben Spiele auf Handy und Laptop',
    privacyTitle: 'Datenschutz',
    privacy: 'Was gespeichert wird und wie du es löschst',
  },
  games: {
    title: 'Deine Spiele',
    list: 'Spiele',
    none: 'Noch ist kein Spiel zu Ende gegangen.',
    earlier: 'Frühere Spiele',
    won: (name) => `${name} hat gewonnen`,
    youWon: 'Du hast gewonnen',
    noWinner: 'Ohne Sieger beendet',
    alone: 'Ein Spiel allein',
    daily: 'Spiel des Tages',
    unfinished: 'Nicht beendet',
    realDice: 'echte Würfel',
  },
  figures: {
    title: 'Deine Zahlen',
    games: 'Spiele',
    wins: 'Siege',
    bestTurn: 'Bester Zug',
    accuracy: 'Genauigkeit',
    trend: 'Genauigkeit im Verlauf',
    noTrend:
      'Nach zwei ausgewerteten Spielen zeigt ein Diagramm, wie sich deine Genauigkeit entwickelt.',
    explained:
      'Genauigkeit ist der Anteil deiner echten Entscheidungen, die so gut wie die beste waren. Erzwungene Züge, Züge einer Vertretung und Züge mit Coach zählen nicht. Ein Sieg zählt, wenn du Gegner hattest.',
  },
} satisfies typeof english
