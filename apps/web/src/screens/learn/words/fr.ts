import { formats } from '../../../i18n/language.ts'
import type english from './en.ts'

const { num, count } = formats('fr')

export default {
  start: 'Le jeu',
  improve: 'Mieux jouer',
  otherRules: 'Autres règles',
  rows: {
    lesson: { title: 'Comment jouer', note: 'Apprenez en jouant, en quelques tours' },
    rules: { title: 'Les règles', note: 'Ce qui compte, et comment se joue un tour' },
    fair: {
      title: 'Les dés sont-ils honnêtes\u00a0?',
      note: 'Comment votre navigateur vérifie chaque lancer',
    },
    chart: {
      title: 'Relancer ou encaisser\u00a0?',
      note: 'Un tableau pour vos règles, à imprimer',
    },
    puzzles: { title: 'Problèmes', note: 'Trouvez le meilleur choix' },
    analysis: { title: 'Analyse', note: 'Posez une position, et voyez chaque choix classé' },
  },
  chart: {
    how: 'Gardez vos dés, puis cherchez la ligne de ceux qu’il resterait à lancer. Encaissez dès que le tour vaut autant de points. En dessous, relancez.',
    dice: 'À lancer',
    bankFrom: 'Encaisser dès',
    behind: 'Loin derrière',
    ahead: 'Loin devant',
    count: (dice) => count(dice, 'dé', 'dés'),
    risk: (share) => `${share} de risque`,
    roll: 'Lancer',
    assumes: 'Ce que cela suppose',
    forPoints:
      'Le grand chiffre rapporte le plus de points par tour, si vous gardez ensuite les meilleurs dés. «\u00a0Lancer\u00a0» veut dire continuer jusqu’à pouvoir atteindre l’objectif.',
    byScores: (low, high) =>
      `Loin derrière, c’est ${num(low)} contre ${num(high)} pour un seul adversaire, et loin devant l’inverse. Ces chiffres visent la victoire, et sont des estimations.`,
    opening: (points) =>
      `Vous avez déjà marqué. Il faut ${num(points)} pour encaisser la première fois.`,
    sets: 'Aucun brelan n’attend d’être complété ou confirmé.',
    leftOut: 'Le grand chiffre ignore les pénalités et la reprise des dés.',
    ending:
      'Vers la fin, les scores comptent plus que ce tableau. Relancez si un adversaire est sur le point de gagner.',
    print: 'Imprimer',
  },
} satisfies typeof english
