import type english from '../en/history.ts'
import { formats } from '../language.ts'

const { num, count, list } = formats('de')

export default {
  home: {
    tables: 'Deine Tische',
    yourTurn: 'Du bist dran',
    against: (names) => `Gegen ${list(names)}`,
    table: (code) => `Tisch ${code}`,
    turnOf: (name) => `${name} ist dran`,
    waited: (span) => `Wartezeit ${span}`,
    left: (span) => `noch ${span}`,
    banked: (name, points) => `${name} hat ${num(points)} gesichert`,
    bust: (name) => `${name} hatte einen Fehlwurf`,
    ready: 'Bereit zum Start',
    start: 'Starten',
    resting: (day) => `Ruht · endet am ${day}`,
    joined: (names) => `${list(names)} ${names.length > 1 ? 'sind' : 'ist'} da`,
    allTables: (n) => `Alle deine Tische (${num(n)})`,
    tidy: 'Tische wegräumen',
    putAway: 'Wegräumen',
    bringBack: 'Zurückholen',
    putAwayWhy:
      'An einem weggeräumten Tisch behältst du deinen Platz. Er kommt zurück, sobald du dort wieder dran bist.',
    todayDone: (turns) => `Geschafft in ${count(turns, 'Zug', 'Zügen')}`,
    invited: 'Du bist in diesen Club eingeladen',
    night: 'Der Clubabend läuft',
  },
  recovery: {
    why: 'Falls dieses Gerät verloren geht',
    make: 'Rettungslink erstellen',
    decline: 'Nein, danke',
  },
  games: {
    list: 'Spiele',
    none: 'Noch ist kein Spiel zu Ende gegangen.',
    earlier: 'Frühere Spiele',
    won: (name) => `${name} hat gewonnen`,
    youWon: 'Du hast gewonnen',
    away: (names) => `Eine Vertretung hat die meisten Züge für ${list(names)} gespielt`,
    standInWon: (name) => `Die Vertretung von ${name} hat gewonnen`,
    noWinner: 'Ohne Sieger beendet',
    alone: 'Ein Spiel allein',
    daily: 'Spiel des Tages',
    unfinished: 'Nicht beendet',
    give: 'Jemand anderes hat gespielt',
    giveAsk: (name) => `Wer hat als ${name} gespielt?`,
    giveWhy: 'Das Spiel zählt dann für diese Person, in ihren Zahlen und ihren Clubs.',
    playedBy: (name) => `Gespielt von ${name}`,
    realDice: 'echte Würfel',
  },
} satisfies typeof english
