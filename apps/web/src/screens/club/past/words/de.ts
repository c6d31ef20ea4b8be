import type english from './en.ts'
import { formats } from '../../../../i18n/language.ts'

const { count, num } = formats('de')

export default {
  file: {
    title: 'Alte Spiele übernehmen',
    why: 'Aus einer Tabelle',
    how: 'Jede Tabelle mit Namen und Punkten geht: eine Spalte pro Person oder eine Zeile. Gespeichert wird erst, wenn du es sagst.',
    choose: 'CSV- oder Excel-Datei wählen',
    paste: 'Oder Zellen einfügen, samt der Zeile mit den Namen',
    read: 'Diese Zellen lesen',
    pasted: 'Eingefügte Zellen',
    reading: 'Wird gelesen…',
    another: 'Andere Datei',
    unreadable:
      'Hier ließen sich keine Spiele lesen. Über den Punkten muss eine Zeile mit Namen stehen, in einer .xlsx- oder CSV-Datei.',
    tooLarge: 'Das ist zu groß. Eine Datei darf 5 MB, 20.000 Spiele und 200 Namen haben.',
  },
  preview: {
    games: (n) => count(n, 'Spiel', 'Spiele'),
    years: (from, to) => `von ${from} bis ${to}`,
    undated: (n) => `${num(n)} ohne Datum, die nur insgesamt zählen`,
    readAs: (order) => `Daten gelesen als ${order}`,
    readOtherwise: (order) => `Als ${order} lesen`,
    dmy: 'Tag, Monat, Jahr',
    mdy: 'Monat, Tag, Jahr',
    ymd: 'Jahr, Monat, Tag',
    whichOrder: (value) => `Wie ist „${value}“ gemeint?`,
    more: 'Mehr zeigen',
    whoIsWho: 'Wer ist wer',
    newMember: 'Neues Mitglied',
    sameAs: (name) => `Dieselbe Person wie ${name}`,
    guest: 'Gast',
    shorter: (name) => `Ein kürzerer Name für ${name}`,
    together: (one, other) =>
      `${one} und ${other} waren im selben Spiel, können also nicht eine Person sein.`,
    needsYou: (row) => `Zeile ${row} braucht dich`,
    row: (row) => `Zeile ${row}`,
    correct: 'Korrigieren',
    leaveOut: 'Zeile weglassen',
    leftOut: 'Weggelassen',
    corrected: 'Korrigiert',
    undo: 'Rückgängig',
    add: (n) => `${count(n, 'Spiel', 'Spiele')} übernehmen`,
    canUndo: 'Du kannst sie wieder herausnehmen',
    without: (n) => `Ohne ${count(n, 'unverstandene Zeile', 'unverstandene Zeilen')}`,
  },
  imports: {
    title: 'Schon übernommen',
    added: (n) => `${count(n, 'Spiel', 'Spiele')} übernommen.`,
    skipped: (n) => `${num(n)} hatte der Club schon.`,
    takeOut: 'Herausnehmen',
    question: (n) => `${count(n, 'Spiel', 'Spiele')} wieder herausnehmen?`,
    detail: 'Sie verschwinden aus der Rangliste, ebenso neue Mitglieder ohne andere Spiele.',
    full: 'Der Club hat keinen Platz für so viele Mitglieder, Importe oder Spiele.',
  },
  problems: {
    badDate: ({ value }) => `„${value}“ ist kein Datum zwischen 1971 und heute.`,
    dayOrMonth: ({ value }) => `„${value}“ lässt sich auf zwei Arten lesen.`,
    noYear: ({ value }) => `Beim Datum „${value}“ fehlt das Jahr.`,
    badScore: ({ name, value }) => `Bei ${name} steht „${value}“.`,
    noScores: () => 'Diese Zahlen sind zu klein für Punkte. Sind es Plätze?',
    strayNumber: ({ value }) => `Die Zahl „${value}“ steht unter keinem Namen.`,
    badName: () => 'Ein Name fehlt, ist zu lang oder beschädigt.',
    twice: ({ name }) => `${name} steht zweimal in diesem Spiel.`,
    tooFew: () => 'Es hat weniger als zwei Personen.',
    tooMany: () => 'Es hat mehr als zehn Personen.',
    tie: () => 'Es steht unentschieden. Wer hat gewonnen?',
    noWinner: () => 'Es steht nicht da, wer gewonnen hat.',
    strangeWinner: ({ name }) => `${name} hat gewonnen, aber nicht mitgespielt.`,
    whichGame: () =>
      'Es ist unklar, welche Zeilen ein Spiel bilden. Nummeriere die Spiele in einer Spalte „Spiel“.',
    whichWay: () =>
      'Es ist nicht klar, ob die Namen oben oder links stehen. Schreib in die Ecke „Spiel“, wenn sie oben stehen, oder „Name“, wenn links.',
    maybeTotal: () => 'Sie ist vielleicht aus anderen Zeilen errechnet. Spiel oder Summe?',
    notFinal: () =>
      'Sie sieht nach einem Zug oder einem Zwischenstand aus. Ein Spiel braucht seinen Endstand.',
    unfinished: ({ value }) =>
      `Das Spiel wurde vielleicht nicht beendet: In der Zeile steht „${value}“.`,
    strayName: ({ name }) =>
      `„${name}“ steht unter keiner Überschrift. Korrigiere das Spiel, oder nenne die Spalte „Sieger“, „Gegner“ oder „Notizen“.`,
    maybeAbsent: ({ name }) =>
      `Bei ${name} steht 0. Wenn das „nicht mitgespielt“ heißt, korrigiere das Spiel, oder leere solche Zellen in der Datei.`,
    swappedDates: () =>
      'Die Tabelle hatte in einigen Daten Tag und Monat vertauscht. Das wurde berichtigt.',
    unusedColumn: ({ name }) =>
      `Die Spalte „${name}“ sieht nicht nach den Punkten einer Person aus und wurde ausgelassen.`,
    unusedSheet: ({ name }) => `Auf dem Blatt „${name}“ stehen keine Spiele.`,
    onlyYears: () =>
      'Den Daten fehlt der Tag, also steht jedes Spiel unter dem Ersten seines Monats oder Jahres.',
  },
  history: {
    champions: 'Jahressieger',
    soFar: 'bisher',
    wins: (n) => count(n, 'Sieg', 'Siege'),
    former: 'Ein früheres Mitglied',
    allYears: 'Alle Jahre zeigen',
    chart: 'Siege im Lauf der Zeit',
    runs: 'Längste Siegesserien',
    run: 'Siege in Folge',
    byYear: 'Jahr für Jahr',
    champion: 'Jahressieg',
    winsOf: (wins, games) => `${num(wins)} von ${count(games, 'Spiel', 'Spielen')} gewonnen`,
    change: 'Ändern',
  },
} satisfies typeof english
