import type english from '../en/history.ts'
import { formats } from '../language/index.ts'

const { num, count, list } = formats('fr')

export default {
  home: {
    tables: 'Vos tables',
    yourTurn: 'À vous de jouer',
    play: 'Jouer',
    against: (names) => `Contre ${list(names)}`,
    table: (code) => `Table ${code}`,
    turnOf: (name) => `Au tour de ${name}`,
    waited: (span) => `depuis ${span}`,
    left: (span) => `encore ${span}`,
    banked: (name, points) => `${name} a encaissé ${num(points)}`,
    bust: (name) => `${name} a raté`,
    allTables: (n) => `Toutes vos tables (${num(n)})`,
    tidy: 'Ranger des tables',
    putAway: 'Ranger',
    bringBack: 'Ressortir',
    putAwayWhy:
      'Vous gardez votre place à une table rangée. Elle revient dès que c’est de nouveau votre tour.',
    today: 'Partie du jour',
    todayWhy: 'Les mêmes dés pour tous',
    todayDone: (turns) => `Terminée en ${count(turns, 'tour', 'tours')}`,
    result: 'Résultat',
    club: 'Votre club',
    clubs: 'Vos clubs',
    rank: (place, games) =>
      `Vous êtes n°\u00a0${num(place)} cette année · ${count(games, 'partie', 'parties')}`,
    noRank: 'Pas encore de partie cette année',
    night: 'La soirée du club a commencé',
  },
  more: {
    daily: 'Une courte partie par jour, avec les mêmes dés pour tous',
    puzzlesTitle: 'Problèmes',
    puzzles: 'Trouvez le meilleur choix',
    analysisTitle: 'Analyse',
    analysis: 'Composez une position et comparez tous les choix',
    padTitle: 'Feuille de score',
    pad: 'Pour de vrais dés à une vraie table',
    games: 'Chaque partie avec son bilan, et vos chiffres',
    clubTitle: 'Créer un club',
    club: 'Un classement et des soirées, en famille ou entre amis',
    linkTitle: 'Associer un appareil',
    link: 'Les mêmes parties sur votre téléphone et votre ordinateur',
    privacyTitle: 'Confidentialité',
    privacy: 'Ce qui est conservé, et comment l’effacer',
  },
  games: {
    title: 'Vos parties',
    list: 'Parties',
    none: 'Aucune partie n’est encore terminée.',
    earlier: 'Parties précédentes',
    won: (name) => `${name} a gagné`,
    youWon: 'Vous avez gagné',
    noWinner: 'Terminée sans vainqueur',
    alone: 'Une partie en solo',
    daily: 'Partie du jour',
    realDice: 'vrais dés',
  },
  figures: {
    title: 'Vos chiffres',
    games: 'Parties',
    wins: 'Victoires',
    bestTurn: 'Meilleur tour',
    accuracy: 'Précision',
    trend: 'Précision au fil du temps',
    noTrend: 'Après deux parties analysées, un graphique montre l’évolution de votre précision.',
    explained:
      'La précision est la part de vos vrais choix qui valaient le meilleur. Les coups forcés, ceux d’un remplaçant et ceux joués avec le coach ne comptent pas. Une victoire compte si vous aviez un adversaire.',
  },
} satisfies typeof english
