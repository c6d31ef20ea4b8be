import type english from './en.ts'
import { formats } from '../../../i18n/language.ts'

const { num, count } = formats('fr')

const dice = (n: number) => count(n, 'dé', 'dés')

export default {
  title: 'Bloc de score',
  setup: {
    title: 'Jouer avec de vrais dés',
    about: 'Vous lancez, le bloc compte les points.',
    players: 'Joueurs, dans l’ordre du jeu',
    add: 'Ajouter un joueur',
    earlier: (place) => `Monter le joueur ${place}`,
    remove: (place) => `Retirer le joueur ${place}`,
    start: 'Lancer la partie',
    back: 'Retour à la partie',
  },
  earlier: {
    title: 'Parties de ce bloc',
    unfinished: 'pas terminée',
    remove: (game) => `Supprimer\u00a0: ${game}`,
    confirm: {
      title: 'Supprimer cette partie du bloc\u00a0?',
      detail:
        'Elle disparaît de tous vos appareils. C’est définitif. Un club qui a cette partie la garde.',
      yes: 'Supprimer',
    },
    keptAtMost: (n) =>
      `Vos parties sont enregistrées avec votre profil. À partir de ${n}, le bloc demande d’en supprimer une à chaque nouvelle.`,
    makeRoom: (n, game) => ({
      title: `Le bloc contient ${n} parties. Supprimer la dernière de la liste\u00a0?`,
      detail: game,
      yes: 'Supprimer et lancer',
    }),
    unreadable:
      'Ce navigateur garde aussi des données du bloc que cette version du jeu ne sait pas lire.',
  },
  noStorage:
    'Ce navigateur ne peut pas enregistrer la partie\u00a0: recharger la page la perdra. Son stockage est peut-être plein ou bloqué.',
  changedElsewhere: 'Le bloc a changé dans un autre onglet. Vérifiez, puis réessayez.',
  full: 'Le bloc est plein. Terminez cette partie depuis le menu, et lancez-en une autre.',
  enterBy: 'Saisir le tour en',
  modes: { dice: 'Dés', points: 'Points' },
  faces: 'Ajouter un dé',
  digits: 'Chiffres',
  eraseDie: 'Retirer le dernier dé',
  eraseDigit: 'Effacer le dernier chiffre',
  pointsOfTurn: 'Points de ce tour',
  tapHint: 'Touchez les dés gardés de ce lancer.',
  tapOf: (n) => `Lancez ${dice(n)}, puis touchez ce que vous gardez.`,
  noScore: 'Ces dés ne marquent pas encore tous.',
  tooMany: (n) => `Ce lancer n’a que ${dice(n)}. Touchez «\u00a0Relancer\u00a0» avant le suivant.`,
  typeHint: 'Tapez les points de tout le tour.',
  typeFirst: 'Tapez d’abord les points',
  notPoints: (most) => `Les points sont un nombre entier, jusqu’à ${num(most)}.`,
  bust: 'Raté',
  bustWord: 'raté',
  rollOn: 'Relancer',
  wins: 'Gagner',
  blank: {
    title: 'Raté avec tous les dés\u00a0?',
    detail: (n) => `Si les ${n} dés ont été lancés et qu’aucun n’a marqué, il y a une pénalité.`,
    yes: 'Oui, aucun n’a marqué',
  },
  last: (result) => `dernier\u00a0: ${result}`,
  turnOf: (name, turn) => `${name}, tour ${turn}`,
  ended: 'La partie a été arrêtée',
  playAgain: 'Rejouer',
  undo: 'Annuler',
  undone: (news) => `Annulé\u00a0: ${news}`,
  undoneDie: 'Annulé.',
  undoneCorrection: 'La correction est annulée.',
  nothingToUndo: 'Il n’y a rien à annuler.',
  faults: {
    below_opening: 'trop peu pour ouvrir',
    below_minimum: 'trop peu pour encaisser',
    must_roll: 'il fallait relancer',
    overshot: 'objectif dépassé',
    no_offer: 'rien à reprendre',
    illegal_hold: 'ces dés ne conviennent pas',
    skipped: 'ne compte pas',
  },
  turns: {
    title: 'Tous les tours',
    open: 'Corriger',
    turn: 'Tour',
    none: 'Les tours seront notés ici.',
    hint: 'Touchez un tour pour le corriger.',
    enterAgain: (result) => `Noté\u00a0: ${result}. Saisissez le tour tel qu’il s’est passé.`,
  },
  changes: {
    title: 'Ce que cela change',
    keep: 'Garder',
    same: (turn, result) => `${turn}\u00a0: toujours ${result}.`,
    turn: (turn, was, now) => `${turn}\u00a0: avant ${was}, maintenant ${now}.`,
    score: (name, was, now) => `${name} a ${num(now)} au lieu de ${num(was)}.`,
    goesOn: 'Finalement, la partie n’est pas terminée.',
    wins: (name) => `${name} a gagné.`,
    closes: (name) => `${name} a déclenché le dernier tour.`,
    noFinalRound: 'Finalement, le dernier tour n’a pas commencé.',
    skipped: (n) =>
      `${count(n, 'tour joué ensuite ne compte', 'tours joués ensuite ne comptent')} plus.`,
    counted: (n) =>
      `${count(n, 'tour joué ensuite compte', 'tours joués ensuite comptent')} de nouveau.`,
    draftCleared: 'Le tour en cours est à saisir de nouveau.',
  },
  advice: {
    title: 'Conseil',
    tapThrow: (n) =>
      `Saisissez tout le lancer, même les dés qui ne marquent pas\u00a0: encore ${n}.`,
    bust: 'Rien ne peut être gardé de ce lancer\u00a0: c’est raté.',
    offline: 'Un conseil demande le serveur, qui est injoignable. Le bloc fonctionne sans lui.',
    then: { roll: 'Gardez ces dés et relancez.', bank: 'Gardez ces dés et encaissez.' },
  },
  menu: {
    newGame: 'Autre partie',
    end: 'Arrêter cette partie',
    confirmEnd: {
      title: 'Arrêter cette partie\u00a0?',
      detail: 'Elle n’aura pas de gagnant.',
      yes: 'Arrêter',
    },
    keys: 'Touches\u00a0: 1 à 6 ajoutent un dé, R relance, B encaisse, X note un raté et Ctrl+Z annule.',
    offline: 'Le bloc fonctionne maintenant hors ligne, même après un rechargement.',
    notOffline: 'Hors ligne, gardez cette page ouverte, car elle pourrait ne pas se recharger.',
    plainHttp:
      'Ce serveur n’a pas HTTPS\u00a0: l’écran peut s’éteindre, et le bloc ne peut pas être rechargé hors ligne.',
  },
  players: {
    leaves: 'S’en va',
    confirmLeave: (name) => ({
      title: `${name} s’en va\u00a0?`,
      detail: 'Cette personne ne joue plus, et ne peut pas gagner cette partie.',
      yes: 'Retirer',
    }),
    latecomer: 'Quelqu’un arrive',
    dealIn: 'Faire entrer',
  },
  saving: {
    saved: 'Enregistrée avec votre profil',
    savedWhy: 'Elle est aussi sur vos autres appareils.',
    notYet: 'Les derniers tours ne sont que dans ce navigateur',
    later: 'Ils seront enregistrés dès qu’il y aura une connexion.',
    onlyHere: 'Seulement dans ce navigateur',
    apart: {
      deleted:
        'Cette partie a été supprimée sur un autre appareil. Elle reste ici pour ses tours plus récents.',
      former:
        'Cet appareil a changé de profil depuis le début de la partie, qui n’est donc pas enregistrée.',
    },
    noRoom: 'Le serveur n’a pas de place pour cette partie. Supprimez-en d’anciennes.',
    save: 'Enregistrer',
    deleted: 'La partie a été supprimée sur un autre appareil.',
    wentOn: 'La partie a continué sur un autre appareil.',
  },
  twins: {
    title: 'Cette partie a deux versions',
    why: 'Deux appareils ont fait des changements. Rien n’est perdu. Laquelle est la bonne\u00a0?',
    inClub: (club) =>
      `L’une d’elles compte dans ${club}. Choisir l’en retire\u00a0: ajoutez ensuite la bonne.`,
    own: 'Garder celle-ci',
    other: 'Garder l’autre',
    both: 'Garder les deux parties',
    turns: (n) => count(n, 'tour', 'tours'),
  },
  live: {
    show: 'Afficher sur une télé ou un téléphone',
    why: 'Ce lien montre les noms et les scores pendant la partie, sans permettre de rien changer.',
    open: 'Ouvrir la vue',
    end: 'Désactiver le lien',
    unreached: 'Le serveur est injoignable. Ces scores ne sont peut-être plus à jour.',
    quiet: (minutes) =>
      `Le bloc est muet depuis ${num(minutes)} min. Ces scores ne sont peut-être plus à jour.`,
    gone: 'Ce lien ne montre aucune partie',
    goneWhy: 'La partie a été supprimée, ou son lien désactivé.',
  },
  night: {
    place: (round, table) => `Ronde ${num(round)} · Table ${num(table)}`,
    back: 'Retour à la soirée',
    noTable: 'Cette table ne joue plus dans la soirée.',
    notYours: 'Il faut organiser la soirée ou être à cette table pour en noter le score.',
    closed: 'Pour la soirée, cette table a terminé.',
    excused: (name) => `${name} a quitté la soirée.`,
    seated: (name) => `${name} rejoint cette table.`,
    arrived: 'La soirée a reçu le résultat',
    notSent: 'La soirée n’a pas ce résultat',
    sending: 'Il est en route.',
    later: 'Il partira dès qu’il y aura une connexion.',
    refused: 'Il a été refusé. Un organisateur peut le saisir sur la page de la soirée.',
    noWinner: 'Personne n’a gagné. Un résultat peut être saisi sur la page de la soirée.',
    other: 'Quelqu’un a donné un autre résultat à cette table',
    replace: 'Le remplacer par celui du bloc',
  },
  club: {
    add: 'Ajouter à un club',
    club: 'Club',
    none: 'Cet appareil n’est dans aucun club. La partie reste sur le bloc\u00a0: vous pourrez l’ajouter après en avoir rejoint un.',
    offline:
      'Le serveur est injoignable. La partie reste sur le bloc\u00a0: vous pourrez l’ajouter plus tard.',
    whoPlayed: (club) =>
      `Qui est qui dans ${club}\u00a0? La partie y portera la mention «\u00a0vrais dés\u00a0».`,
    guest: 'Un invité',
    needsTwo: 'Une partie compte si au moins deux membres y ont joué.',
    send: 'Ajouter au classement',
    counts: (club) => `Cette partie compte dans ${club}, avec la mention «\u00a0vrais dés\u00a0».`,
    unsure: (club) =>
      `${club} n’a peut-être pas reçu cette partie. Même envoyée plusieurs fois, elle ne compte qu’une fois.`,
    sendAgain: 'Renvoyer',
    standings: 'Classement',
    takeOut: 'La retirer',
    confirmOut: (club) => ({
      title: `Retirer cette partie de ${club}\u00a0?`,
      detail: 'Elle quitte le classement, et reste sur ce bloc.',
      yes: 'La retirer',
    }),
    takenOut: 'La partie est retirée du club.',
    locked: (club) => `Pour modifier cette partie, retirez-la d’abord de ${club}.`,
  },
} satisfies typeof english
