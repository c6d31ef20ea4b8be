import type english from '../en/room.ts'
import { formats } from '../language.ts'

const { num, count, list } = formats('fr')

export default {
  room: {
    lobby: 'Salon',
    table: (n) => `Table ${n}`,
    playing: 'En cours',
    over: 'Partie finie',
    connecting: 'Connexion…',
    reconnecting: 'Reconnexion… La partie est enregistrée.',
    watching: (n) => count(n, 'spectateur', 'spectateurs'),
    standingIn: (name) => `Un robot joue pour ${name}.`,
    notSent: (code) =>
      `Votre dernier coup ou message à la table ${code} n’est peut-être pas arrivé.`,
  },
  invite: {
    title: 'Inviter',
    share: 'Partager le lien',
    copy: 'Copier le lien',
    link: 'Lien',
    copied: 'Lien copié.',
    copyByHand: 'Le lien est sélectionné\u00a0: il reste à le copier.',
    message: 'Viens jouer au 10\u00a0000 avec moi.',
    qr: 'Code QR du lien',
    localOnly:
      'Ce lien ne marche que sur cet ordinateur, car le serveur ne connaît pas sa propre adresse. Ouvrez le jeu par l’adresse réseau de l’ordinateur, ou définissez PUBLIC_URL.',
    locked: 'Cette table est verrouillée',
    lockedWhy: 'Aucun nouveau venu ne peut s’asseoir ni écrire.',
    unlock: 'Déverrouiller',
  },
  lobby: {
    invited: (names) => `Jouez avec ${list(names)}`,
    others: (n) => `${num(n)} autres`,
    empty: 'Cette table attend son premier joueur',
    join: 'Rejoindre',
    youAreIn: 'Vous en êtes',
    hadSeat: 'J’ai déjà une place',
    start: 'Lancer la partie',
    startAlone: 'en solo, ou attendez les autres',
    waitingFor: (name) => `${name} va lancer la partie`,
    allSitOut: 'Tout le monde passe la prochaine partie, elle ne peut donc pas commencer.',
    theHost: 'L’hôte',
    lastGame: 'Revoir la dernière partie',
  },
  seat: {
    you: 'vous',
    here: 'ici',
    away: 'absent',
    left: 'parti',
    bot: 'robot',
    standIn: 'remplacé',
    levels: {
      timid: 'Souris',
      reckless: 'Taureau',
      easy: 'Écureuil',
      sharp: 'Renard',
      steady: 'Tortue',
      perfect: 'Hibou',
    },
    renamedOften: 'Ce nom a trop souvent changé dans cette partie. Il pourra changer après.',
    sitNext: 'Jouer la prochaine partie',
    player: (place) => `Joueur ${place}`,
  },
  menu: {
    title: 'Menu',
    players: 'Joueurs',
    wins: (n) => count(n, 'victoire', 'victoires'),
  },
  chat: {
    title: 'Discussion',
    unread: (n) => `Discussion, ${count(n, 'non lu', 'non lus')}`,
    unsent: 'Discussion, avec un message non envoyé',
  },
} satisfies typeof english
