import type english from '../en/house-rules.ts'
import { formats } from '../language.ts'

const { num, count, percent } = formats('fr')

const dice = (n: number) => count(n, 'dé', 'dés')

export default {
  holds: {
    lowStraight: 'Suite basse',
    highStraight: 'Suite haute',
    addToSet: 'Ajout à la série',
    noScore: 'Rien ne marque',
    lastPair: 'Dernière paire',
  },
  noScore: (points) =>
    `Rien ne marque, et cela vaut ${num(points)}. Gardez tout\u00a0: c’est une main pleine.`,
  lastPair: 'Les deux derniers dés sont pareils\u00a0: aucun point, mais on peut tout relancer.',
  allAgain: 'Main pleine\u00a0: tous sont relancés',
  set: (face, points) =>
    `Une série de ${face} attend\u00a0: un autre ${face} ajoute ${num(points)}.`,
  addsNothing: (face) => `Avec ces règles, un autre ${face} n’ajoute rien à ceux que vous gardez.`,
  confirm: {
    note: 'Ces dés sont à confirmer\u00a0: il faut relancer et marquer avant d’encaisser.',
    short: 'À confirmer par un lancer',
  },
  exact: {
    goal: (target) => `${num(target)} pile`,
    toGo: (points) => `reste ${num(points)}`,
    needed: (points) => `Il reste ${num(points)} pile à faire.`,
    short: (points) => `Encore ${num(points)} pour finir`,
    die: 'dépasserait l’objectif',
    some: (needed) =>
      `Il ne reste que ${num(needed)}\u00a0: on ne peut pas garder les dés qui feraient dépasser.`,
    tooMany: (over, target) => `Cela dépasserait ${num(target)} de ${num(over)}.`,
    hit: (target) => `Cela fait ${num(target)} pile. Encaisser gagne la partie.`,
    bust: (target) => `Tout ce qui marque dépasserait ${num(target)}\u00a0: c’est raté.`,
    news: 'objectif dépassé',
  },
  equalTurns: {
    caption: (score) => `On finit le tour\u00a0: ${num(score)} à battre`,
    more: (n) =>
      `Autant de tours pour tous\u00a0: encore ${count(n, 'joueur', 'joueurs')} après celui-ci.`,
    last: 'Autant de tours pour tous\u00a0: celui-ci est le dernier de la partie.',
    wins: 'Tous ont eu autant de tours\u00a0: il n’y aura donc pas de dernier tour.',
  },
  busts: {
    inARow: (n) => (n === 1 ? '1 raté' : `${n} ratés de suite`),
    next: (cost) => `le prochain −${num(cost)}`,
    blank: (cost) => `raté avec tous les dés −${num(cost)}`,
  },
  about: (name) => ({
    warning: (cost) => `Un troisième raté de suite coûterait ${num(cost)} à ${name}.`,
    blankWarning: (cost) =>
      `Un lancer de tous les dés où rien ne marque coûte ${num(cost)} à ${name}.`,
    paid: (why, points) => `${why}\u00a0: ${name} perd ${num(points)} de son score.`,
    unpaid: (why) => `${why}, mais ${name} n’a rien à perdre.`,
    offBoard: `${name} doit ouvrir de nouveau.`,
    offer: (hand, n, bust) =>
      `${name} peut reprendre ${num(hand)} avec ${dice(n)} (${percent(bust)} de rater), ou partir de 0.`,
    tookAndWon: `${name} a repris la main et réussi le lancer gagnant.`,
    tookOver: (hand) => `${name} a repris ${num(hand)}.`,
  }),
  you: {
    warning: (cost) => `Un troisième raté de suite vous coûterait ${num(cost)}.`,
    blankWarning: (cost) => `Un lancer de tous les dés où rien ne marque vous coûte ${num(cost)}.`,
    paid: (why, points) => `${why}\u00a0: vous perdez ${num(points)} de votre score.`,
    unpaid: (why) => `${why}, mais vous n’avez rien à perdre.`,
    offBoard: 'Vous devez ouvrir de nouveau.',
    offer: (hand, n, bust) =>
      `Vous pouvez reprendre ${num(hand)} avec ${dice(n)} (${percent(bust)} de rater), ou partir de 0.`,
    tookAndWon: 'Vous avez repris la main et réussi le lancer gagnant.',
    tookOver: (hand) => `Vous avez repris ${num(hand)}.`,
  },
  penalty: {
    title: (points) => `Pénalité\u00a0! −${num(points)}`,
    third: 'Troisième raté de suite',
    blank: 'Aucun des dés ne marque',
    both: 'Troisième raté de suite, et aucun dé ne marque',
    news: (points) => `pénalité de ${num(points)}`,
  },
  offer: {
    tray: 'À reprendre',
    risk: 'Seul ce tour est en jeu.',
    penalty: (cost) => `Un raté peut aussi coûter ${num(cost)}.`,
    keys: 'T reprend les dés, R les lance tous.',
    take: (hand) => `Reprendre ${num(hand)}`,
    dice,
    decline: 'de 0',
  },
} satisfies typeof english
