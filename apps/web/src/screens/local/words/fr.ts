import type en from './en.ts'

export default {
  place: 'Partie hors ligne',
  ownDice: 'Cet appareil lance les dés, la partie ne compte donc pas.',
  notKept: 'Ce navigateur ne peut pas enregistrer la partie. Recharger la page y mettrait fin.',
  setup: {
    title: 'Un téléphone pour tous',
    about: 'Si le serveur est injoignable, cet appareil lance les dés, et la partie ne compte pas.',
    players: 'Joueurs',
    add: 'Ajouter un joueur',
    remove: (name) => `Retirer ${name}`,
    resume: 'Revenir à la partie en cours',
    start: 'Lancer la partie',
  },
  replace: {
    title: 'Lancer une nouvelle partie\u202f?',
    detail: 'Elle remplace la partie hors ligne en cours.',
    yes: 'Nouvelle partie',
  },
  over: {
    note: 'Jouée avec les dés de cet appareil. Elle ne compte pas.',
    otherGame: 'Autre partie',
  },
  needsPassword: 'Le serveur est de retour. Lancez votre partie ici, avec son mot de passe.',
} satisfies typeof en
