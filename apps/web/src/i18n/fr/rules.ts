import type english from '../en/rules.ts'
import { formats } from '../language/index.ts'

const { num } = formats('fr')

export default {
  title: 'Règles',
  presets: { classic: 'Classique', tenk: 'TenK', farkle: 'Farkle' },
  preset: 'Variante',
  house: 'Règles maison',
  edit: 'Modifier les règles',
  was: (preset, value) => `${preset}\u00a0: ${value}`,
  yes: 'oui',
  no: 'non',
  off: 'sans',
  summary: {
    dice: (n) => `${n} dés`,
    target: (points) => `en ${num(points)}`,
    opening: (points) => `${num(points)} pour ouvrir`,
    fiveOfAKindWins: 'cinq dés pareils gagnent',
    finalRound: 'dernier tour',
  },
  combinations: {
    straight: 'Suite',
    fullHouse: 'Full',
    longStraight: 'Grande suite',
    threePairs: 'Trois paires',
    twoTriples: 'Deux brelans',
    fourAndPair: 'Carré et paire',
  },
  fields: {
    dice: 'Nombre de dés',
    target: 'Score pour gagner',
    opening: 'Points pour ouvrir',
    stopBelowOpening: 'Arrêt permis sans marquer',
    minimumBank: 'Minimum à encaisser',
    tripleOnes: 'Trois 1',
    extraOfAKind: 'Plus de trois dés pareils',
    fiveOfAKindWins: 'Cinq pareils gagnent aussitôt',
    straight: 'Suite',
    fullHouseBonus: 'Bonus du full',
    longStraight: 'Grande suite',
    threePairs: 'Trois paires',
    twoTriples: 'Deux brelans',
    fourAndPair: 'Carré et paire',
    mustRollHotDice: 'Une main pleine se relance',
    finalRound: 'Dernier tour',
  },
  options: {
    extraOfAKind: {
      flat: 'Les dés en plus n’ajoutent rien',
      singles: 'Les 1 et les 5 en plus comptent seuls',
      add: 'Chaque dé en plus rajoute le brelan',
      double: 'Chaque dé en plus double la valeur',
      fixed: '1\u00a0000, 2\u00a0000 et 3\u00a0000',
    },
  },
} satisfies typeof english
