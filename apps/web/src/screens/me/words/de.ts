import { formats } from '../../../i18n/language.ts'
import type english from './en.ts'

const { num, count, percent } = formats('de')

export default {
  play: 'Gegen den Computer spielen',
  empty: {
    title: 'Alles beginnt mit einem Spiel',
    note: 'Nach drei Spielen siehst du hier, wie gut du ohne das Glück spielst und was du üben kannst.',
  },
  skill: {
    title: 'Spielstärke',
    label: (games) => `Spielstärke · letzte ${num(games)} Spiele`,
    grades: {
      beginner: 'Neuling',
      casual: 'Ordentlich',
      solid: 'Solide',
      strong: 'Stark',
      expert: 'Meisterlich',
    },
    directions: {
      better: 'Es geht aufwärts.',
      level: 'Gleichbleibend.',
      worse: 'Zuletzt schwächer.',
    },
    trend: (from, to) => `Pro Spiel verschenkt: von ${percent(from)} auf ${percent(to)}`,
    gives: (cost, margin) =>
      `Deine Entscheidungen verschenken pro Spiel ${percent(cost)}\u00a0±\u00a0${num(margin)} eines Sieges. Perfektes Spiel verschenkt nichts.`,
    between: (lowest, highest) =>
      `Deine wahre Spielstärke liegt zwischen „${lowest}“ und „${highest}“.`,
    early: 'Mit mehr Spielen wird das sicherer.',
    sure: 'Deine Spiele lassen daran kaum Zweifel.',
    toGo: (games) => `Noch ${count(games, 'Spiel', 'Spiele')} bis zu deiner Spielstärke`,
    counts:
      'Die Spielstärke misst deine Entscheidungen, nicht deine Würfel. Es zählen Spiele zu zweit, die du ohne Tipp und ohne Vorsprung zu Ende spielst.',
  },
  habits: {
    title: 'Was dich am meisten kostet',
    cost: (cost) => `${percent(cost, 1)} eines Sieges pro Spiel`,
    practise: 'Üben',
  },
  tiles: { games: 'Spiele', wins: 'Siege', bestTurn: 'Größter Zug' },
  accuracy: {
    title: 'Genauigkeit',
    note: 'Der Anteil deiner echten Entscheidungen, die so gut wie die beste waren, über alle deine Spiele.',
  },
  games: { title: 'Deine Spiele', note: 'Jedes mit seinem Rückblick' },
  link: { title: 'Ich habe schon gespielt', note: 'Hol deine Spiele auf dieses Gerät' },
  elsewhere: 'Dieselben Spiele auf Handy und Laptop',
  licences: 'Lizenzen',
  privacy: 'Daten herunterladen oder löschen',
  settings: { title: 'Einstellungen', device: 'Auf diesem Gerät', sound: 'Ton' },
} satisfies typeof english
