import type english from '../en/rule-guide.ts'
import { formats } from '../language.ts'

const { num, count } = formats('fr')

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
    oneThrow: 'Une combinaison ne compte que dans un même lancer.',
    tenkFigures:
      'LANCER est ce que vous gardez, MAIN le total de ce tour, et SCORE ce qui est encaissé.',
  },
  scoring: 'Points',
  wins: 'gagne',
  triple: 'Brelan\u00a0: 100 × la face',
  ofAKind: { 4: 'Carré', 5: 'Cinq pareils', 6: 'Six pareils' },
  groups: {
    game: 'La partie',
    banking: 'Encaisser',
    scoring: 'Points',
    six: 'Avec six dés',
    penalties: 'Pénalités',
  },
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
    highStraight: 'Suite haute',
    fullHouse: 'Full, valeur fixe',
    fourOfAKind: 'Carré',
    fiveOfAKind: 'Cinq pareils',
    sixOfAKind: 'Six pareils',
    noScore: 'Points quand rien ne marque',
    lastPair: 'La dernière paire sauve le tour',
    addToSets: 'Compléter une série',
    confirmSets: 'Un brelan doit être confirmé',
    exactFinish: 'Atteindre le score pile',
    equalTurns: 'Autant de tours pour tous',
    bustPenalty: 'Troisième raté de suite',
    blankPenalty: 'Raté avec tous les dés',
    takeOver: 'Reprendre les dés restants',
  },
  options: {
    extraOfAKind: {
      flat: 'Les dés en plus n’ajoutent rien',
      singles: 'Les 1 et les 5 en plus comptent à l’unité',
      add: 'Chaque dé en plus rajoute le brelan',
      double: 'Chaque dé en plus double la valeur',
      fixed: 'Chaque série a une valeur fixe',
      thousand: 'Chaque dé en plus ajoute 1\u00a0000',
    },
  },
  hints: {
    opening: 'Le minimum à encaisser la première fois.',
    stopBelowOpening: 'Avant d’avoir ouvert, on peut renoncer à son tour.',
    minimumBank: 'Il vaut à chaque tour.',
    mustRollHotDice: 'On n’encaisse pas quand tous les dés ont marqué.',
    finalRound: 'Quand quelqu’un atteint le score, les autres jouent encore un tour.',
    highStraight: 'Sinon, ces dés comptent comme toute suite.',
    fullHouse: 'On compte le meilleur de cette valeur et du bonus.',
    noScore: 'Un lancer de tous les dés où rien ne marque vaut ceci, et fait main pleine.',
    lastPair: 'Si les deux derniers dés sont pareils, on peut tout relancer.',
    addToSets:
      'Après un brelan, cette face marque aussi aux lancers suivants, si elle en augmente la valeur.',
    confirmSets: 'Après avoir gardé autre chose que des 1 et des 5 isolés, il faut relancer.',
    exactFinish: 'On ne peut pas garder des dés qui le feraient dépasser.',
    equalTurns: 'On finit seulement le tour de table en cours.',
    bustPenalty: 'Il coûte ce nombre de points.',
    blankPenalty: 'Il coûte ce nombre de points.',
    takeOver: 'Après un encaissement, le joueur suivant peut repartir de ces points.',
  },
  whenOn: {
    target: (points) => `Le but est un score de ${num(points)}.`,
    opening: (points) => `La première fois, il faut encaisser au moins ${num(points)}.`,
    minimumBank: (points) => `Il faut toujours encaisser au moins ${num(points)}.`,
    mustRollHotDice:
      'Quand tous les dés ont marqué, vous devez tous les relancer et continuer le tour.',
    finalRound:
      'Dès que quelqu’un atteint le but, les autres jouent un dernier tour. Le meilleur score gagne.',
    exactFinish:
      'Le premier à atteindre le but pile gagne. Les dés qui le feraient dépasser ne se gardent pas\u00a0; s’il n’y en a pas d’autres, c’est raté.',
    equalTurns: 'Seuls ceux qui n’ont pas encore joué dans ce tour de table y ont droit.',
    confirmSets:
      'Si vous gardez un brelan ou une autre combinaison, il faut relancer avant d’encaisser.',
    takeOver:
      'Après un encaissement, le joueur suivant, s’il a ouvert, peut reprendre ces points et lancer les dés restants. Celui qui a encaissé les garde aussi.',
    noScore: (points) =>
      `Si vous lancez tous les dés et que rien ne marque, vous pouvez tous les garder pour ${num(points)}.`,
    lastPair:
      'Si vous ne lancez que deux dés et qu’ils sont pareils, vous pouvez les garder et tout relancer.',
    addToSets:
      'Une fois un brelan gardé, les dés de cette face s’y ajoutent aux lancers suivants, comme s’ils étaient sortis ensemble. S’ils n’ajoutent rien, ils comptent comme les autres dés.',
    bustPenalty: (points) => `Votre troisième raté de suite vous coûte ${num(points)} points.`,
    blankPenalty: (points) =>
      `Si vous lancez tous les dés et que rien ne marque, vous perdez ${num(points)} points.`,
  },
  whenOff: {
    mustRollHotDice:
      'Quand tous les dés ont marqué, vous pouvez tous les relancer et continuer le tour.',
    finalRound: 'Le premier à atteindre le but gagne.',
  },
  examples: {
    fullHouseBonus: (bonus) => `Full\u00a0: ${num(bonus)} en plus`,
    fullHouse: 'Full',
  },
  choose: 'Choisir les règles',
  about: {
    classic: '5 dés · cinq pareils gagnent aussitôt',
    tenk: '5 dés · 500 pour ouvrir',
    farkle: '6 dés · le jeu en boîte, avec un dernier tour',
    zilch: '6 dés · le troisième raté de suite coûte 500',
    tavern: '6 dés · une partie rapide en 4\u00a0000',
    greed: '6 dés · reprenez les dés restants',
    zehntausend: '6 dés · un brelan doit être confirmé',
    dixMille: '5 dés · atteignez 10\u00a0000 pile',
  },
  makeOwn: 'Créer vos règles',
  editHouse: 'Modifier',
  basedOn: (preset) => `À partir de ${preset}`,
  unreadable:
    'Ce navigateur garde aussi des règles maison que cette version du jeu ne sait pas lire.',
  forgetUnreadable: {
    title: 'Supprimer ce qui est illisible\u00a0?',
    detail: 'Une version ultérieure du jeu pourrait le lire. C’est irréversible.',
    yes: 'Supprimer',
  },
  notSaved:
    'Ce navigateur ne peut pas enregistrer ces règles\u00a0: recharger la page les perdra. Son stockage est peut-être plein ou bloqué.',
  range: (min, max) => `de ${num(min)} à ${num(max)}`,
  faults: {
    unreadable: 'Ce n’est pas un nombre de points. Tapez-le en chiffres.',
    range: (min, max) => `Il faut un nombre de ${num(min)} à ${num(max)}.`,
    step: (step) => `Les points vont par pas de ${num(step)}.`,
  },
  use: (points) => `Mettre ${num(points)}`,
  turnOff: 'Désactiver',
  name: 'Nom, si vous voulez',
  nameTooLong: (n) => `Ce nom peut avoir jusqu’à ${n} caractères.`,
  rare: 'Autres règles',
  forget: {
    title: 'Supprimer ces règles maison\u00a0?',
    detail: 'Cet appareil ne les proposera plus.',
    yes: 'Supprimer',
  },
  length: {
    about: (n) => `Une partie dure environ ${count(n, 'tour', 'tours')} par joueur.`,
    endless:
      'Une partie durerait 100 tours par joueur ou plus, et pourrait ne presque jamais finir.',
  },
  link: {
    send: 'Envoyez un lien qui ouvre une table avec ces règles.',
    start: 'Ouvrir une table avec ces règles',
    unusable: 'Impossible d’ouvrir ces règles',
    broken: 'Il manque une partie du lien. Demandez qu’on vous le renvoie.',
    unknown:
      'Le lien contient une règle que ce serveur ne connaît pas. Il vient peut-être d’une version plus récente du jeu.',
    value: (field) =>
      `Le lien donne à «\u00a0${field}\u00a0» une valeur que ce serveur n’accepte pas.`,
  },
} satisfies typeof english
