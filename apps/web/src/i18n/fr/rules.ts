import type english from '../en/rules.ts'
import { formats } from '../language.ts'

const { num } = formats('fr')

export default {
  title: 'Règles',
  presets: {
    classic: 'Classique',
    tenk: 'TenK',
    farkle: 'Farkle',
    zilch: 'Zilch',
    tavern: 'Rapide',
    greed: 'Greed',
    zehntausend: 'Zehntausend',
    dixMille: 'Dix mille',
  },
  preset: 'Variante',
  house: 'Règles maison',
  edit: 'Modifier les règles',
  off: 'sans',
  summary: {
    dice: (n) => `${n} dés`,
    target: (points) => `en ${num(points)}`,
    opening: (points) => `${num(points)} pour ouvrir`,
    fiveOfAKindWins: 'cinq dés pareils gagnent',
    finalRound: 'dernier tour',
    exactFinish: 'arrivée exacte',
    takeOver: 'reprise des dés',
    confirmSets: 'brelans à confirmer',
    bustPenalty: (points) => `le troisième raté coûte ${num(points)}`,
  },
  combinations: {
    straight: 'Suite',
    fullHouse: 'Full',
    longStraight: 'Grande suite',
    threePairs: 'Trois paires',
    twoTriples: 'Deux brelans',
    fourAndPair: 'Carré et paire',
  },
} satisfies typeof english
