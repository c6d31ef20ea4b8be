import type english from '../en/rule-guide.ts'
import { formats } from '../language/index.ts'

const { num } = formats('fr')

export default {
  save: 'Jouer avec ces règles',
  less: (field) => `Moins\u00a0: ${field}`,
  more: (field) => `Plus\u00a0: ${field}`,
  howTo: 'Comment jouer',
  how: {
    throw: (dice) => `Lancez ${dice} dés et gardez-en au moins un qui marque.`,
    choose:
      'Relancez ensuite les autres, ou encaissez\u00a0: les points du tour s’ajoutent à votre score.',
    bust: 'Si rien ne marque dans un lancer, c’est raté et les points du tour sont perdus.',
    tenkFigures:
      'LANCER est ce que vous gardez, MAIN le total de ce tour, et SCORE ce qui est encaissé.',
  },
  scoring: 'Points',
  oneThrow: 'Une combinaison ne compte que dans un même lancer.',
  wins: 'gagne',
  triple: 'Brelan\u00a0: 100 × la face',
  ofAKind: { 4: 'Carré', 5: 'Cinq pareils', 6: 'Six pareils' },
  groups: { game: 'La partie', banking: 'Encaisser', scoring: 'Points', six: 'Avec six dés' },
  was: (preset, value) => `${preset}\u00a0: ${value}`,
  yes: 'oui',
  no: 'non',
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
  hints: {
    opening: 'Le minimum à encaisser la première fois.',
    stopBelowOpening: 'Avant d’avoir ouvert, on peut renoncer à son tour.',
    minimumBank: 'Il vaut à chaque tour.',
    mustRollHotDice: 'On n’encaisse pas quand tous les dés ont marqué.',
    finalRound: 'Quand quelqu’un atteint le score, les autres jouent encore un tour.',
  },
  whenOn: {
    target: (points) => `Le but est un score de ${num(points)}.`,
    opening: (points) => `La première fois, il faut encaisser au moins ${num(points)}.`,
    minimumBank: (points) => `Il faut toujours encaisser au moins ${num(points)}.`,
    mustRollHotDice:
      'Quand tous les dés ont marqué, vous devez tous les relancer et continuer le tour.',
    finalRound:
      'Dès que quelqu’un atteint le but, les autres jouent un dernier tour. Le meilleur score gagne.',
  },
  whenOff: {
    mustRollHotDice:
      'Quand tous les dés ont marqué, vous pouvez tous les relancer et continuer le tour.',
    finalRound: 'Le premier à atteindre le but gagne.',
  },
  examples: {
    fullHouseBonus: (bonus) => `Full\u00a0: ${num(bonus)} en plus`,
  },
  choose: 'Choisir les règles',
  about: {
    classic: '5 dés · cinq pareils gagnent aussitôt',
    tenk: '5 dés · 500 pour ouvrir · décompte simple',
    farkle: '6 dés · le jeu en boîte, avec un dernier tour',
  },
  makeOwn: 'Créer vos règles',
  editHouse: 'Modifier',
  basedOn: (preset) => `À partir de ${preset}`,
  keptAtMost: (n) =>
    `Cet appareil garde ${n} jeux de règles maison. Un nouveau remplace le dernier de cette liste.`,
  range: (min, max) => `de ${num(min)} à ${num(max)}`,
  faults: {
    unreadable: 'Ce n’est pas un nombre de points. Tapez-le en chiffres.',
    range: (min, max) => `Il faut un nombre de ${num(min)} à ${num(max)}.`,
    step: (step) => `Les points vont par pas de ${num(step)}.`,
  },
  use: (points) => `Mettre ${num(points)}`,
  turnOff: 'Désactiver',
} satisfies typeof english
