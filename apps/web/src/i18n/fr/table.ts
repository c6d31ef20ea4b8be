import type english from '../en/table.ts'
import { formats } from '../language/index.ts'

const { num, count, percent } = formats('fr')

const COUNTS = ['Un', 'Deux', 'Trois', 'Quatre', 'Cinq', 'Six']

export default {
  table: {
    scores: 'Scores',
    dice: 'Dés',
    yourTurn: 'À vous de jouer',
    yourTurnAs: (name) => `À vous, ${name}`,
    turnOf: (name) => `${name} joue`,
    pose: { roll: 'Lancer', hold: 'Gardé', wait: 'Attend' },
    die: (place, face) => `Dé ${place}\u00a0: ${face}`,
    unthrown: (place) => `Dé ${place}\u00a0: pas encore lancé`,
    dieWaits: 'en attente',
    dieIdle: 'ne marque pas',
    figures: { roll: 'Lancer', hand: 'Main', table: 'Score' },
    sameFace: (n, face) => `${COUNTS[n - 1]} ${face}`,
    pick: 'Touchez les dés qui marquent',
    choosing: 'Réflexion…',
    released: 'Aucun dé gardé',
    rollOrStand: 'Relancer ou encaisser\u00a0?',
    toBeat: (score) => `Dernier tour · ${num(score)} à battre`,
    secondsLeft: (n) => `Encore ${count(n, 'seconde', 'secondes')}`,
    roll: (n) => `Lancer ${count(n, 'dé', 'dés')}`,
    rollPlain: 'Lancer',
    bustChance: (share) => `${percent(share)} de rater`,
    holdFirst: 'Gardez d’abord un dé',
    bank: (points) => `Encaisser ${num(points)}`,
    bankPlain: 'Encaisser',
    bankTo: (score) => `total ${num(score)}`,
    bankWins: (score) => `${num(score)} et la victoire`,
    rollFirst: 'Lancez d’abord',
    belowOpening: (short) => `Encore ${num(short)} pour ouvrir`,
    belowMinimum: (short) => `Encore ${num(short)} pour encaisser`,
    mustRoll: 'Une main pleine se relance',
    noScore: (face) => `Ce ${face} ne marque pas. Prenez un 1, un 5 ou un brelan.`,
    waits: 'Ce dé est déjà dans votre main.',
    holdOne: 'Gardez au moins un dé qui marque.',
    stop: {
      title: 'S’arrêter sans marquer\u00a0?',
      detail:
        'Vous n’avez pas ouvert, donc cette main est perdue. Relancer ne peut être que mieux.',
      yes: 'S’arrêter sans marquer',
    },
    tips: {
      throw: (target) => `Lancez les dés. Le but\u00a0: ${num(target)} points.`,
      pick: 'Les 1, les 5 et les brelans marquent. Gardez-en au moins un.',
      open: (opening) => `Relancez\u00a0: il faut ${num(opening)} pour ouvrir.`,
      decide: 'Encaissez, ou relancez\u00a0: si rien ne marque, la main est perdue.',
    },
  },
  moment: {
    bust: 'Raté\u00a0!',
    hotDice: 'Main pleine\u00a0!',
    hotDiceWhy: 'Tous ont marqué, tous sont relancés',
    onBoard: 'Score ouvert\u00a0!',
    finalRound: 'Dernier tour\u00a0!',
    finalRoundWhy: (score) => `Un tour chacun pour battre ${num(score)}`,
    win: (name) => `${name} gagne`,
    fiveOfAKind: 'Cinq dés pareils en un lancer',
  },
  told: {
    started: 'La partie commence.',
    holds: (name, faces) => `${name} garde ${faces}.`,
    throws: (name, faces) => `${name} lance ${faces}.`,
    hand: (hand) => `Main ${num(hand)}.`,
    score: (score) => `Score ${num(score)}.`,
    bust: (name, lost) => (lost > 0 ? `${name} rate et perd ${num(lost)}` : `${name} rate`),
    banked: (name, points) => `${name} encaisse ${num(points)}`,
    stopped: (name) => `${name} s’arrête sans marquer`,
    quit: (name) => `${name} a quitté la partie`,
    joined: (name) => `${name} entre dans la partie`,
    ended: 'L’hôte a arrêté la partie',
  },
  over: {
    noWinner: 'Pas de vainqueur',
  },
  keys: {
    summary:
      '← → pointer · ↑ garder · ↓ relâcher · Entrée valider · R lancer · B encaisser · ? touches',
  },
  coach: {
    title: 'Coach',
    on: 'Coach activé',
  },
} satisfies typeof english
