import type english from '../en/daily.ts'
import { formats } from '../language.ts'

const { num, count, percent } = formats('de')

export default {
  title: 'Spiel des Tages',
  today: 'Das Spiel von heute',
  home: 'Startseite',
  start: {
    aim: (target) => `Erreiche ${num(target)} in möglichst wenigen Zügen.`,
    sameDice:
      'Alle hier bekommen heute dieselben Würfel. Es kommt also auf deine Entscheidungen an.',
    once: 'Du hast einen Versuch von etwa drei Minuten. Morgen gibt es ein neues Spiel.',
    learn: 'Neu hier? So wird gespielt',
    play: 'Spielen',
  },
  noDate: 'In dieser Adresse steht kein gültiges Datum.',
  notPlayed: 'An diesem Tag hast du kein Spiel.',
  wrongClock: 'Für dieses Datum hat der Server kein Spiel. Prüfe Datum und Uhrzeit dieses Geräts.',
  turns: (n) => count(n, 'Zug', 'Züge'),
  unfinished: 'Nicht beendet',
  reached: (score, target) => `Du hattest ${num(score)} von ${num(target)}.`,
  perfect: (n) => `Perfektes Spiel brauchte mit diesen Würfeln ${count(n, 'Zug', 'Züge')}`,
  beatPerfect: 'Es sieht die Würfel auch nicht voraus, und diesmal ging dein Weg besser aus.',
  workingOut: 'Diese Würfel werden perfekt gespielt…',
  reviewing: 'Deine Entscheidungen werden geprüft…',
  noRecord: 'Der Server bewahrt die Züge dieses Spiels nicht mehr auf.',
  accuracy: (share) => `${percent(share)} Genauigkeit`,
  bestOf: (best, all) => `Bestmögliche Entscheidungen: ${num(best)} von ${num(all)}`,
  grades: {
    title: 'Deine Entscheidungen, Zug für Zug',
    best: 'bestens',
    slip: 'kleiner Fehler',
    costly: 'teuer',
  },
  costliest: {
    title: 'Deine teuerste Entscheidung',
    rolled: (turn, kept) => `Zug ${turn}: Du hast ${kept} behalten und weitergewürfelt.`,
    banked: (turn, kept) => `Zug ${turn}: Du hast ${kept} behalten und gesichert.`,
    cost: (turns) => `Das kostet im Schnitt ${count(turns, 'Zug', 'Züge')}.`,
    tryAgain: 'Noch einmal',
  },
  nobodyElse: 'Sonst hat in diesem Club niemand ein Ergebnis für diesen Tag.',
  clubsFailed: 'Die Ergebnisse deiner Clubs konnten nicht geladen werden.',
  review: 'Das ganze Spiel ansehen',
  checkedTomorrow: 'Die Würfel werden morgen geprüft, wenn der Tag überall zu Ende ist.',
  sealed: {
    title: 'Erst morgen',
    why: 'Das ist ein Spiel des Tages, und andere können seine Würfel noch spielen. Bis der Tag überall zu Ende ist, sieht es nur, wer es gespielt hat.',
  },
  share: 'Teilen',
  copied: 'Dein Ergebnis ist kopiert. Es verrät keine Würfel.',
} satisfies typeof english
