import type english from '../en/menus.ts'
import { formats } from '../language/index.ts'

const { num } = formats('fr')

export default {
  seat: {
    levelHints: {
      easy: 'Joue à l’instinct, comme un débutant.',
      steady: 'Tire le meilleur de chaque tour, quel que soit le score.',
      perfect: 'Surveille le score et joue pour gagner.',
    },
    addBot: 'Ajouter un robot',
    addHere: 'Ajouter un joueur sur cet appareil',
    name: 'Nom',
    add: 'Ajouter',
    rename: 'Renommer',
    earlier: 'Jouer plus tôt',
    later: 'Jouer plus tard',
    place: (n, of) => `Place ${n} sur ${of}`,
    makeHost: 'Nommer hôte',
    rest: 'Laisser un robot jouer pour moi',
    move: 'Passer sur un autre appareil',
    moveHow: (minutes) =>
      `Ouvrez ce lien sur l’autre appareil. Il sert une fois, pendant ${minutes} minutes, et donne votre place à qui l’ouvre.`,
    askHow:
      'Vous jouiez dans un autre navigateur\u00a0? Demandez votre place, et la table pourra accepter.',
    askNone: 'Aucun autre appareil n’a de place ici.',
    askFor: (name) => `Je suis ${name}`,
  },
  menu: {
    sheet: 'Feuille de score',
    tv: 'Vue télé',
    keys: 'Touches',
    table: 'Cette table',
    hostOnly: 'Ces réglages sont réservés à l’hôte.',
    lock: 'Verrouiller la table',
    lockHint: 'Aucun nouveau venu ne peut s’asseoir ni écrire.',
    coachHint: 'Chacun peut demander le meilleur choix.',
    clockHint: 'Le temps écoulé, un robot finit le tour.',
    device: 'Cet appareil',
    sound: 'Son',
    quit: 'Quitter',
    end: {
      title: 'Arrêter la partie\u00a0?',
      detail: 'Elle s’arrête pour tout le monde, sans vainqueur.',
      yes: 'Arrêter la partie',
    },
    turn: 'Tour',
    ended: { bank: 'arrêt', bust: 'raté', winningThrow: 'cinq pareils' },
    tally: 'Victoires',
    noTurns: 'Aucun tour n’a encore été joué.',
  },
  chat: {
    feed: 'À la table',
    message: 'Message',
    send: 'Envoyer',
    empty: 'Personne n’a encore rien dit.',
    muted: 'La discussion est masquée sur cet appareil.',
    show: 'Afficher la discussion',
    showReactions: 'Afficher les réactions',
  },
  rules: {
    save: 'Jouer avec ces règles',
    less: (field) => `Moins\u00a0: ${field}`,
    more: (field) => `Plus\u00a0: ${field}`,
    howTo: 'Comment jouer',
    how: {
      throw: (dice) => `Lancez ${dice} dés et gardez-en au moins un qui marque.`,
      choose: 'Relancez ensuite les autres, ou encaissez\u00a0: votre main s’ajoute à votre score.',
      bust: 'Si rien ne marque dans un lancer, c’est raté et la main est perdue.',
      hotDice: 'Quand tous les dés ont marqué, vous pouvez tous les relancer en gardant la main.',
      hotDiceMust:
        'Quand tous les dés ont marqué, vous devez tous les relancer, en gardant la main.',
      opening: (points) => `La première fois, il faut encaisser au moins ${num(points)}.`,
      minimum: (points) => `Il faut toujours encaisser au moins ${num(points)}.`,
      target: (points) => `Le premier à atteindre un score de ${num(points)} gagne.`,
      finalRound: (points) =>
        `Dès que quelqu’un a ${num(points)}, les autres jouent un dernier tour. Le meilleur score gagne.`,
      figures:
        'LANCER est ce que vous gardez, MAIN le total de ce tour, et SCORE ce qui est encaissé.',
    },
    scoring: 'Points',
    oneThrow: 'Une combinaison ne compte que dans un même lancer.',
    wins: 'gagne',
    triple: 'Brelan\u00a0: 100 × la face',
    ofAKind: { 4: 'Carré', 5: 'Cinq pareils', 6: 'Six pareils' },
    fullHouse: (bonus) => `Full\u00a0: ${num(bonus)} en plus`,
    groups: { game: 'La partie', banking: 'Encaisser', scoring: 'Points', six: 'Avec six dés' },
    hints: {
      opening: 'Le minimum à encaisser la première fois.',
      stopBelowOpening: 'Avant d’avoir ouvert, on peut renoncer à son tour.',
      minimumBank: 'Il vaut à chaque tour.',
      mustRollHotDice: 'On n’encaisse pas quand tous les dés ont marqué.',
      finalRound: 'Quand quelqu’un atteint le score, les autres jouent encore un tour.',
    },
  },
} satisfies typeof english
