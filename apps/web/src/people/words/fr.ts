import type english from './en.ts'

export default {
  page: {
    change: 'Nom et image',
    alerts: 'Alertes',
  },
  person: {
    name: 'Nom',
    emoji: 'Image',
    letter: 'Initiale',
    colour: 'Couleur',
    colours: [
      'Or',
      'Bleu',
      'Rose',
      'Violet',
      'Vert',
      'Orange',
      'Jaune',
      'Turquoise',
      'Lilas',
      'Sable',
    ],
    save: 'Enregistrer',
    noName: 'Saisissez un nom.',
    later:
      'Le nouveau nom sert dès la prochaine table. Les parties et les clubs restent à cette personne.',
  },
  people: {
    title: 'Qui d’autre joue ici',
    why: 'Les personnes qui partagent vos appareils gardent chacune leurs résultats.',
    add: 'Ajouter quelqu’un',
    change: (name) => `Modifier ${name}`,
    remove: 'Retirer de la liste',
    removeWhy: 'Une personne seulement retirée de la liste garde ses places et ses résultats.',
    same: (name) => `La même personne que ${name}`,
    join: 'Réunir avec une autre personne',
    joinWhy: 'Leurs parties et leurs clubs seront ceux d’une seule personne. C’est irréversible.',
    eraseAsk: (name) => ({
      title: `Effacer ${name} pour de bon\u00a0?`,
      detail:
        'Son nom, ses places et ses adhésions aux clubs disparaissent, et ses parties restent sans le nom. Les autres gardent tout. C’est irréversible.',
      yes: `Effacer ${name}`,
    }),
  },
  devices: {
    title: 'Vos appareils',
    why: 'Chacun de ces appareils a vos places, vos parties et vos clubs.',
    unknown: 'Appareil inconnu',
    app: 'Écran d’accueil',
    current: 'Cet appareil',
    linked: (date) => `Associé le ${date}`,
    seen: (date) => `Dernière utilisation le ${date}`,
    unlink: 'Dissocier',
    unlinkOne: (device) => `Dissocier ${device}`,
    unlinkAsk: (device) => ({
      title: `Dissocier ${device}\u00a0?`,
      detail:
        'Il perd aussitôt vos places, vos parties, vos clubs et vos alertes. Les clés en cours et votre lien de secours cessent aussi de fonctionner, et vos tables privées et vos clubs changent de lien.',
      yes: 'Dissocier',
    }),
    unlinked: 'L’appareil est dissocié.',
    forget: 'Oublier cet appareil',
    forgetAsk: 'Oublier cet appareil\u00a0?',
    forgetSafe:
      'Tout ce que ce navigateur a gardé est effacé, et il repart de zéro. Vos places, parties, clubs, parties enregistrées du bloc et règles nommées restent accessibles par vos autres appareils et votre lien de secours. Vos tables privées et vos clubs changent de lien.',
    forgetLast:
      'C’est votre seul appareil, et vous n’avez pas de lien de secours. Vous perdrez pour de bon vos places, vos parties et vos clubs, et ne pourrez plus y effacer votre nom. Le bloc et les règles maison de ce navigateur sont supprimés.',
  },
  ways: {
    atHand: 'L’autre appareil est à portée de main',
    just: (name) => `Seulement ${name}`,
    justWhy: 'Quitte cet appareil, avec ses places, ses parties et ses clubs.',
    everyone: 'Tout le monde ici',
    both: 'Jouer sur les deux',
    bothWhy: 'Les deux appareils ont toutes les places, les parties et les clubs.',
    seat: (name) => `Seulement la place de ${name}`,
    seatWhy: 'Pour un appareil emprunté. Tout le reste demeure ici.',
    enterWhy: 'Vous avez joué sur l’autre appareil.',
    notAtHand: 'Il n’est pas à portée de main',
    ask: (name) => `Je suis ${name}`,
    askWhy: 'Demande cette place à la table.',
  },
  link: {
    enter: 'Saisir une clé',
    warning: 'Pour vos propres appareils seulement',
    gives:
      'Qui utilise cette clé devient vous, reçoit vos places, vos parties et vos clubs, et peut les effacer. Pour inviter quelqu’un, envoyez le lien d’une table.',
    how: (address) =>
      `Scannez ceci avec votre autre appareil, ou ouvrez-y ${address} et saisissez la clé.`,
    key: 'Clé',
    lasts: (minutes) => `Elle sert une fois, pendant ${minutes} minutes.`,
    expired: 'Cette clé a expiré.',
    renew: 'Créer une nouvelle clé',
    linked: (device) => `Associé\u00a0: ${device}`,
    badKey: 'Une clé a dix lettres et chiffres.',
    wrongKey:
      'Cette clé est fausse, a déjà servi ou a expiré. Créez-en une autre sur votre autre appareil.',
    full: 'Vous ne pouvez pas avoir plus d’appareils. Dissociez-en un d’abord.',
    go: 'Aller à vos tables',
    givesSeat: 'Qui ouvre ce lien reçoit la place.',
    moves: (name) =>
      `${name} passe d’un appareil à l’autre, avec ses places, ses parties et ses clubs. Rien d’autre n’est partagé.`,
    moved: (name) => `${name} est maintenant sur l’autre appareil.`,
    title: 'Continuer sur cet appareil',
    where:
      'Sur l’appareil où vous avez joué, touchez «\u00a0Vous\u00a0», puis «\u00a0Continuer sur un autre appareil\u00a0». Un lien de secours marche aussi ici.',
    next: 'Suivant',
    takes:
      'Associer, c’est tout donner\u00a0: l’autre appareil reçoit vos places, vos parties et vos clubs, et peut les effacer. Si quelqu’un vous a envoyé cette clé ou ce lien, arrêtez-vous ici.',
    use: 'Continuer ici',
    done: 'C’est prêt',
    doneWhy: 'Cet appareil a maintenant vos places, vos parties et vos clubs.',
  },
  recovery: {
    title: 'Lien de secours',
    made: (date) => `Vous en avez créé un le ${date}.`,
    make: 'Créer un lien de secours',
    replace: 'Le remplacer',
    cancelAsk: {
      title: 'Révoquer votre lien de secours\u00a0?',
      detail: 'Celui que vous avez enregistré cessera de fonctionner.',
      yes: 'Le révoquer',
    },
    gives:
      'Qui ouvre ce lien devient vous. Gardez-le comme un mot de passe, et ne le donnez à personne.',
    keep: 'Enregistrez-le maintenant, dans vos notes ou dans un message à vous-même. Il n’est montré qu’une fois.',
    wrong: 'Ce lien de secours est incomplet, ou a été remplacé ou révoqué.',
    why: 'Ouvrez-le plus tard sur tout appareil, même si celui-ci est perdu.',
  },
  privacy: {
    title: 'Ce qui est conservé',
    lead: 'Pas de compte, pas de publicité, pas de pistage. Voici tout ce que garde le serveur.',
    you: 'Vous',
    youText:
      'Votre nom, votre image et votre couleur, et ceux des personnes que vous ajoutez, jusqu’à ce que vous les effaciez.',
    devices: 'Appareils',
    devicesText:
      'Le type d’appareil et de navigateur, et sa dernière utilisation, jusqu’à sa dissociation. Un cookie vous retrouve si le navigateur vide son stockage\u00a0; il dure 400 jours après votre dernière visite. Les adresses réseau ne sont pas conservées.',
    games: 'Parties',
    results: 'Qui a joué et les scores, pour toujours.',
    records: (days) =>
      days === null
        ? 'Chaque coup aussi, visible de quiconque a le lien de la partie.'
        : `Chaque coup est gardé ${days === 1 ? 'un jour' : `${days} jours`}, visible de quiconque a le lien de la partie.`,
    chat: 'Discussion',
    chatText: (lines) => `Les ${lines} dernières lignes de chaque table, tant que la table existe.`,
    pad: 'Bloc de score',
    padText:
      'Ses parties, avec les noms saisis, et vos règles nommées, jusqu’à ce que vous les supprimiez ou effaciez tout. Le lien en direct d’une partie en montre les noms et les tours.',
    clubs: 'Clubs et alertes',
    clubsText:
      'Votre nom et votre classement dans chaque club. Avec les alertes, l’adresse de votre navigateur au service de notification de son éditeur, jusqu’à ce que vous les coupiez.',
    backups: 'Sauvegardes',
    backupsText: (days) =>
      days === null
        ? 'Une copie faite pour une mise à jour est gardée une semaine. Ce que vous effacez y reste d’ici là, ainsi que dans les sauvegardes de la personne qui gère ce serveur.'
        : `Le serveur garde ses ${days} dernières sauvegardes quotidiennes. Ce que vous effacez y reste jusqu’à leur suppression, ainsi que dans les copies de la personne qui le gère.`,
    export: 'Télécharger mes données',
    eraseAsk: {
      title: 'Vous effacer pour de bon\u00a0?',
      detail:
        'Nom, messages, appareils, alertes et adhésions aux clubs disparaissent, pour tous ceux qui jouent sur vos appareils, et vos places sont libérées. Les parties des autres restent, sans votre nom. Les parties de votre bloc et vos règles maison sont supprimées. C’est irréversible.',
      yes: 'M’effacer',
    },
    erased: 'Vos données sont effacées',
    erasedWhy:
      'Cet appareil repart de zéro. Les sauvegardes gardent votre nom jusqu’à leur suppression.',
    eraseAll: {
      title: 'Effacer tout le monde ici pour de bon\u00a0?',
      yes: 'Effacer tout le monde ici',
    },
    eraseOne: 'Effacer une seule personne',
  },
  refusals: {
    limit_reached: 'Il n’y a plus de place. Retirez d’abord quelqu’un de la liste.',
    not_found: 'Cela a été retiré entre-temps.',
  },
} satisfies typeof english
