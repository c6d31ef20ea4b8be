import type english from './en.ts'
import { formats } from '../../../../i18n/language.ts'

const { count, num } = formats('fr')

export default {
  file: {
    title: 'Importer d’anciennes parties',
    why: 'Depuis un tableur',
    how: 'Toute feuille de noms et de scores convient\u00a0: une colonne par personne, ou une ligne. Rien n’est enregistré sans votre accord.',
    choose: 'Choisir un fichier CSV ou Excel',
    paste: 'Ou collez des cellules, avec leur ligne de noms',
    read: 'Lire ces cellules',
    pasted: 'Cellules collées',
    reading: 'Lecture…',
    another: 'Autre fichier',
    unreadable:
      'Aucune partie n’a pu être lue. Il faut une ligne de noms au-dessus des scores, dans un fichier .xlsx ou CSV.',
    tooLarge:
      'C’est trop volumineux. Un fichier peut contenir 5 Mo, 20\u00a0000 parties et 200 noms.',
  },
  preview: {
    games: (n) => count(n, 'partie', 'parties'),
    years: (from, to) => `de ${from} à ${to}`,
    undated: (n) => `${num(n)} sans date, qui ne comptent qu’au total`,
    readAs: (order) => `dates lues comme ${order}`,
    readOtherwise: (order) => `Les lire comme ${order}`,
    dmy: 'jour, mois, année',
    mdy: 'mois, jour, année',
    ymd: 'année, mois, jour',
    whichOrder: (value) => `Comment lire «\u00a0${value}\u00a0»\u00a0?`,
    more: 'Afficher la suite',
    whoIsWho: 'Qui est qui',
    newMember: 'Nouveau membre',
    sameAs: (name) => `Même personne que ${name}`,
    guest: 'Invité',
    shorter: (name) => `Un nom plus court pour ${name}`,
    together: (one, other) =>
      `${one} et ${other} ont joué la même partie\u00a0: ce n’est donc pas la même personne.`,
    needsYou: (row) => `La ligne ${row} vous attend`,
    row: (row) => `Ligne ${row}`,
    correct: 'La corriger',
    leaveOut: 'Ignorer la ligne',
    leftOut: 'Ignorée',
    corrected: 'Corrigée',
    undo: 'Annuler',
    add: (n) => `Ajouter ${count(n, 'partie', 'parties')}`,
    canUndo: 'Vous pourrez les retirer',
    without: (n) => `Sans ${count(n, 'ligne incomprise', 'lignes incomprises')}`,
  },
  imports: {
    title: 'Déjà importées',
    added: (n) => `${count(n, 'partie ajoutée', 'parties ajoutées')}.`,
    skipped: (n) => `Le club en avait déjà ${num(n)}.`,
    takeOut: 'Retirer',
    question: (n) => `Retirer ${count(n, 'partie', 'parties')}\u00a0?`,
    detail: 'Elles quittent le classement, comme les nouveaux membres sans autre partie.',
    full: 'Le club n’a pas de place pour autant de membres, d’imports ou de parties.',
  },
  problems: {
    badDate: ({ value }) => `«\u00a0${value}\u00a0» n’est pas une date entre 1971 et aujourd’hui.`,
    dayOrMonth: ({ value }) => `«\u00a0${value}\u00a0» peut se lire de deux façons.`,
    noYear: ({ value }) => `Il manque l’année dans «\u00a0${value}\u00a0».`,
    badScore: ({ name, value }) => `Le score de ${name} est «\u00a0${value}\u00a0».`,
    noScores: () => 'Ces nombres sont trop petits pour des scores. Sont-ce des places\u00a0?',
    strayNumber: ({ value }) => `Le nombre «\u00a0${value}\u00a0» n’est sous aucun nom.`,
    badName: () => 'Un nom est absent, trop long ou abîmé.',
    twice: ({ name }) => `${name} figure deux fois dans cette partie.`,
    tooFew: () => 'Il y a moins de deux personnes.',
    tooMany: () => 'Il y a plus de dix personnes.',
    tie: () => 'Il y a égalité. Qui a gagné\u00a0?',
    noWinner: () => 'Le gagnant n’est pas indiqué.',
    strangeWinner: ({ name }) => `${name} a gagné sans figurer parmi les joueurs.`,
    whichGame: () =>
      'On ne sait pas quelles lignes forment une partie. Numérotez-les dans une colonne «\u00a0Partie\u00a0».',
    whichWay: () =>
      'On ne sait pas si les joueurs sont en haut ou à gauche. Dans le coin, il faut «\u00a0Partie\u00a0» s’ils sont en haut, ou «\u00a0Joueur\u00a0» s’ils sont à gauche.',
    maybeTotal: () =>
      'Elle est peut-être calculée à partir d’autres lignes. Partie ou total\u00a0?',
    notFinal: () =>
      'Elle ressemble à un tour ou à un cumul. Il faut les scores finaux de la partie.',
    unfinished: ({ value }) =>
      `La partie n’a peut-être pas été terminée\u00a0: sa ligne indique «\u00a0${value}\u00a0».`,
    strayName: ({ name }) =>
      `«\u00a0${name}\u00a0» n’est sous aucun titre. Corrigez la partie, ou nommez la colonne «\u00a0Gagnant\u00a0», «\u00a0Adversaires\u00a0» ou «\u00a0Notes\u00a0».`,
    maybeAbsent: ({ name }) =>
      `${name} a 0. Si cela veut dire «\u00a0n’a pas joué\u00a0», corrigez la partie, ou videz ces cellules dans le fichier.`,
    swappedDates: () =>
      'Le tableur avait inversé le jour et le mois de certaines dates. Elles ont été corrigées.',
    unusedColumn: ({ name }) =>
      `La colonne «\u00a0${name}\u00a0» ne ressemble pas aux scores d’un joueur, et a été ignorée.`,
    unusedSheet: ({ name }) => `Aucune partie dans la feuille «\u00a0${name}\u00a0».`,
    onlyYears: () =>
      'Les dates n’ont pas de jour\u00a0: chaque partie est placée au premier de son mois ou de son année.',
  },
  history: {
    champions: 'Champions',
    soFar: 'pour l’instant',
    wins: (n) => count(n, 'victoire', 'victoires'),
    former: 'Un ancien membre',
    allYears: 'Afficher toutes les années',
    chart: 'Victoires au fil du temps',
    runs: 'Plus longues séries',
    run: 'Victoires de suite',
    byYear: 'Année par année',
    champion: 'Champion',
    winsOf: (wins, games) => `${num(wins)} sur ${count(games, 'partie', 'parties')}`,
    change: 'Modifier',
  },
} satisfies typeof english
