import { formats } from '../../../i18n/language.ts'
import type english from './en.ts'

const { num, count, percent } = formats('fr')

export default {
  play: 'Jouer contre l’ordinateur',
  empty: {
    title: 'Tout commence par une partie',
    note: 'Après trois parties, vous verrez ici ce que vaut votre jeu, chance mise à part, et quoi travailler.',
  },
  skill: {
    title: 'Habileté',
    label: (games) => `Habileté · ${num(games)} dernières parties`,
    grades: {
      beginner: 'Naissante',
      casual: 'Moyenne',
      solid: 'Solide',
      strong: 'Forte',
      expert: 'Experte',
    },
    directions: { better: 'En progrès.', level: 'Stable.', worse: 'En recul ces temps-ci.' },
    trend: (from, to) => `Gaspillé par partie\u00a0: de ${percent(from)} à ${percent(to)}`,
    gives: (cost, margin) =>
      `Vos choix gaspillent ${percent(cost)}\u00a0±\u00a0${num(margin)} d’une victoire par partie. Le jeu parfait ne gaspille rien.`,
    between: (lowest, highest) =>
      `Votre vraie habileté se situe entre «\u00a0${lowest}\u00a0» et «\u00a0${highest}\u00a0».`,
    early: 'D’autres parties rendront cela plus sûr.',
    sure: 'Vos parties ne laissent guère de doute.',
    toGo: (games) => `Encore ${count(games, 'partie', 'parties')} pour connaître votre habileté`,
    counts:
      'L’habileté mesure vos choix, pas vos dés. Une partie compte si elle se joue à deux, jusqu’au bout, sans conseil ni avance au départ.',
  },
  habits: {
    title: 'Ce qui vous coûte le plus',
    cost: (cost) => `${percent(cost, 1)} d’une victoire par partie`,
    practise: 'S’exercer',
  },
  tiles: { games: 'Parties', wins: 'Victoires', bestTurn: 'Meilleur tour' },
  accuracy: {
    title: 'Précision',
    note: 'La part de vos vrais choix qui valaient le meilleur, sur toutes vos parties.',
  },
  games: { title: 'Vos parties', note: 'Chacune avec son analyse' },
  link: { title: 'J’ai déjà joué', note: 'Retrouvez vos parties sur cet appareil' },
  elsewhere: 'Les mêmes parties sur téléphone et ordinateur',
  licences: 'Licences',
  privacy: 'Téléchargez vos données, ou effacez-les',
  settings: { title: 'Réglages', device: 'Sur cet appareil', sound: 'Son' },
} satisfies typeof english
