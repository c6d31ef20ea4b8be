import type english from '../en/history.ts'
import { formats } from '../language.ts'

const { num, count, list } = formats('fr')

export default {
  home: {
    tables: 'Vos tables',
    yourTurn: 'À vous de jouer',
    against: (names) => `Contre ${list(names)}`,
    table: (code) => `Table ${code}`,
    turnOf: (name) => `Au tour de ${name}`,
    waited: (span) => `depuis ${span}`,
    left: (span) => `encore ${span}`,
    banked: (name, points) => `${name} a encaissé ${num(points)}`,
    bust: (name) => `${name} a raté`,
    ready: 'Prête à commencer',
    start: 'Commencer',
    resting: (day) => `En pause · prend fin le ${day}`,
    joined: (names) => `${list(names)} ${names.length > 1 ? 'sont' : 'est'} là`,
    allTables: (n) => `Toutes vos tables (${num(n)})`,
    tidy: 'Ranger des tables',
    putAway: 'Ranger',
    bringBack: 'Ressortir',
    putAwayWhy:
      'Vous gardez votre place à une table rangée. Elle revient dès que c’est de nouveau votre tour.',
    todayDone: (turns) => `Terminée en ${count(turns, 'tour', 'tours')}`,
    invited: 'On vous invite dans ce club',
    night: 'La soirée du club a commencé',
  },
  recovery: {
    why: 'Si cet appareil est perdu',
    make: 'Créer un lien de secours',
    decline: 'Non merci',
  },
  games: {
    list: 'Parties',
    none: 'Aucune partie n’est encore terminée.',
    earlier: 'Parties précédentes',
    won: (name) => `${name} a gagné`,
    youWon: 'Vous avez gagné',
    away: (names) => `Un remplaçant a joué la plupart des tours pour ${list(names)}`,
    standInWon: (name) => `Le remplaçant jouant pour ${name} a gagné`,
    noWinner: 'Terminée sans vainqueur',
    alone: 'Une partie en solo',
    daily: 'Partie du jour',
    unfinished: 'Pas terminée',
    give: 'Quelqu’un d’autre a joué',
    giveAsk: (name) => `Qui a joué sous le nom ${name}\u00a0?`,
    giveWhy: 'La partie comptera pour cette personne, dans ses chiffres et ses clubs.',
    playedBy: (name) => `Jouée par ${name}`,
    realDice: 'vrais dés',
  },
} satisfies typeof english
