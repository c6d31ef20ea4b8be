import type english from './en.ts'
import { formats } from '../../i18n/language.ts'

const { num, count, list } = formats('fr')

export default {
  you: 'Vous',
  rival: 'Rival',
  rivalNumber: (n) => `Rival ${n}`,
  offered: (hand, dice) =>
    `Vous pouvez reprendre ${num(hand)} avec ${count(dice, 'dé', 'dés')}, ou partir de 0.`,
  brokenLink: 'Ce lien est incomplet ou abîmé\u00a0: sa position ne peut pas être affichée.',
  habits: {
    keepsTooMany: 'Garder trop de dés',
    keepsTooFew: 'Laisser des points',
    banksEarly: 'Encaisser trop tôt',
    rollsTooLong: 'Relancer trop longtemps',
  },
  puzzle: {
    title: 'Problème',
    making: 'Recherche d’un problème…',
    none: 'Aucun problème n’a été trouvé avec ces règles. Choisissez-en d’autres.',
    level: (level, of) => `Niveau ${level} sur ${of}`,
    fresh: 'Une nouvelle position',
    fromGame: 'Tiré d’une vraie partie',
    fromOwnGame: 'Tiré d’une de vos parties',
    ask: 'Relancer ou encaisser\u00a0?',
    askOffer: 'Reprendre les dés\u00a0?',
    right: 'Bien vu.',
    wrong: (best) => `Pas tout à fait. Mieux\u00a0: ${best}.`,
    keep: (faces, only) =>
      `${only ? 'ne garder que' : 'garder'} ${faces.length === 1 ? 'le ' : ''}${list(faces.map(num))}`,
    andRoll: (keep, dice) => `${keep}, puis lancer ${count(dice, 'dé', 'dés')}`,
    andBank: (keep, points) => `${keep}, puis encaisser ${num(points)}`,
    afresh: 'partir de 0',
    analyse: 'Analyser',
    next: 'Suivant',
  },
  analysis: {
    title: 'Analyse',
    change: 'Modifier la position',
    hand: 'Gardé ce tour',
    fewer: 'Un rival de moins',
    more: 'Un rival de plus',
    thrown: 'Le lancer',
    add: (face) => `+${face}\u00a0: ajouter un ${face}`,
    remove: (face) => `Retirer un ${face}`,
    clear: 'Effacer',
    full: (dice) => `Les ${dice} dés y sont. Touchez-en un pour le retirer.`,
    busts: (name) => `Ratés de suite\u00a0: ${name}`,
    starter: 'Qui a commencé',
    set: 'Série déjà gardée',
    offerDice: 'Dés à reprendre',
    offerHand: 'Points à reprendre',
    none: 'Aucun',
  },
  problems: {
    notPoints: 'Les points sont des nombres entiers de 0 à 1\u202f000\u202f000.',
    notSteps: 'C’est impossible\u00a0: les points vont toujours de 50 en 50.',
    noThrow: 'Rien n’a encore été lancé. Ajoutez les dés d’un lancer pour voir ses choix.',
    bust: 'Ce lancer est raté\u00a0: il n’y a rien à choisir.',
    winningThrow:
      'Avec ces règles, cinq dés pareils gagnent aussitôt\u00a0: il n’y a rien à choisir.',
    otherRules:
      'C’est impossible\u00a0: la série ou la reprise ne va pas avec ces dés et ces règles.',
    noOffer: 'C’est impossible\u00a0: un joueur à 0 ne peut pas reprendre les dés.',
    tooManyDice: (dice) => `C’est impossible\u00a0: ces règles n’ont que ${dice} dés.`,
    over: (target) =>
      `C’est impossible\u00a0: quelqu’un a atteint ${num(target)}, et la partie serait finie.`,
    pastTarget: (target) =>
      `C’est impossible\u00a0: votre score et ce tour ne peuvent pas dépasser ${num(target)}.`,
    hand: (hand, dice, nearest) =>
      `C’est impossible\u00a0: aucun tour n’a gardé ${num(hand)} avec ${count(dice, 'dé', 'dés')} à lancer. Au plus près\u00a0: ${list(nearest.map(num))}.`,
    handWithSet: (hand, dice, nearest) =>
      `C’est impossible\u00a0: aucun tour n’a gardé cette série et ${num(hand)} en tout, avec ${count(dice, 'dé', 'dés')} à lancer. Au plus près\u00a0: ${list(nearest.map(num))}.`,
  },
} satisfies typeof english
