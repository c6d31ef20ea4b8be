import type english from '../en/rules.ts'
import { formats } from '../language.ts'

const { num } = formats('de')

export default {
  title: 'Regeln',
  presets: {
    classic: 'Klassisch',
    tenk: 'TenK',
    farkle: 'Farkle',
    zilch: 'Zilch',
    tavern: 'Schnell',
    greed: 'Greed',
    zehntausend: 'Zehntausend',
    dixMille: 'Dix mille',
  },
  preset: 'Regelsatz',
  house: 'Hausregeln',
  edit: 'Regeln ändern',
  off: 'aus',
  summary: {
    dice: (n) => `${n} Würfel`,
    target: (points) => `bis ${num(points)}`,
    opening: (points) => `Einstieg ab ${num(points)}`,
    fiveOfAKindWins: 'fünf Gleiche gewinnen',
    finalRound: 'letzte Runde',
    exactFinish: 'genaue Landung',
    takeOver: 'Übernehmen',
    confirmSets: 'Pasch bestätigen',
    bustPenalty: (points) => `dritter Fehlwurf kostet ${num(points)}`,
  },
  combinations: {
    straight: 'Straße',
    fullHouse: 'Full House',
    longStraight: 'Große Straße',
    threePairs: 'Drei Paare',
    twoTriples: 'Zwei Drillinge',
    fourAndPair: 'Vierling und Paar',
  },
} satisfies typeof english
