import type english from '../en/rules.ts'
import { formats } from '../language/index.ts'

const { num } = formats('de')

export default {
  title: 'Regeln',
  presets: { classic: 'Klassisch', tenk: 'TenK', farkle: 'Farkle' },
  preset: 'Regelsatz',
  house: 'Hausregeln',
  edit: 'Regeln ändern',
  was: (preset, value) => `${preset}: ${value}`,
  yes: 'ja',
  no: 'nein',
  off: 'aus',
  summary: {
    dice: (n) => `${n} Würfel`,
    target: (points) => `bis ${num(points)}`,
    opening: (points) => `Einstieg ab ${num(points)}`,
    fiveOfAKindWins: 'fünf Gleiche gewinnen',
    finalRound: 'letzte Runde',
  },
  combinations: {
    straight: 'Straße',
    fullHouse: 'Full House',
    longStraight: 'Große Straße',
    threePairs: 'Drei Paare',
    twoTriples: 'Zwei Drillinge',
    fourAndPair: 'Vierling und Paar',
  },
  fields: {
    dice: 'Anzahl der Würfel',
    target: 'Punkte zum Sieg',
    opening: 'Punkte zum Einstieg',
    stopBelowOpening: 'Aufhören ohne Punkte erlaubt',
    minimumBank: 'Minimum zum Sichern',
    tripleOnes: 'Drei 1er',
    extraOfAKind: 'Mehr als drei Gleiche',
    fiveOfAKindWins: 'Fünf Gleiche gewinnen sofort',
    straight: 'Straße',
    fullHouseBonus: 'Bonus für Full House',
    longStraight: 'Große Straße',
    threePairs: 'Drei Paare',
    twoTriples: 'Zwei Drillinge',
    fourAndPair: 'Vierling und Paar',
    mustRollHotDice: 'Heiße Würfel muss man werfen',
    finalRound: 'Letzte Runde',
  },
  options: {
    extraOfAKind: {
      flat: 'Weitere Würfel bringen nichts',
      singles: 'Weitere 1er und 5er zählen einzeln',
      add: 'Jeder weitere zählt den Drilling noch einmal',
      double: 'Jeder weitere verdoppelt',
      fixed: '1.000, 2.000 und 3.000',
    },
  },
} satisfies typeof english
