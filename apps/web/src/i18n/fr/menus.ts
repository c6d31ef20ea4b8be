import type english from '../en/menus.ts'

export default {
  seat: {
    levelHints: {
      easy: 'Joue à l’instinct, comme un débutant.',
      steady: 'Tire le meilleur de chaque tour, quel que soit le score.',
      perfect:
        'Surveille le score et joue pour gagner. À deux, son jeu est exact une fois les règles calculées. À plus de deux, ou avec la reprise, il estime.',
    },
    perfectLimits:
      'Le robot parfait ne joue de façon exacte qu’à deux, une fois que le serveur a calculé ces règles. Cela peut prendre des minutes, et n’aboutit jamais pour certaines règles. En attendant, il joue par estimation, comme toujours à trois ou plus, ou quand une main peut être reprise.',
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
    makingLink: 'Création du lien…',
    level: 'Niveau',
  },
  menu: {
    sheet: 'Feuille de score',
    tv: 'Vue télé',
    keys: 'Touches',
    table: 'Cette table',
    hostOnly: 'Ces réglages sont réservés à l’hôte.',
    lock: 'Verrouiller la table',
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
    saving: 'Enregistrement…',
    tvLocalOnly: 'Ce lien ne marche que sur cet ordinateur.',
  },
  chat: {
    feed: 'À la table',
    message: 'Message',
    send: 'Envoyer',
    empty: 'Personne n’a encore rien dit.',
    muted: 'La discussion est masquée sur cet appareil.',
    show: 'Afficher la discussion',
    showReactions: 'Afficher les réactions',
    sending: 'envoi…',
    from: 'De',
    backlog: 'Vos messages précédents sont encore en route.',
  },
} satisfies typeof english
