import type english from './en.ts'

export default {
  page: {
    title: 'Vous',
    home: 'Accueil',
    noName: 'Pas encore de nom',
    change: 'Nom et image',
    games: 'Vos parties',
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
    later: 'Un nouveau nom servira à votre prochaine table. Vos résultats restent les vôtres.',
  },
  people: {
    title: 'Qui d’autre joue ici',
    why: 'Les personnes qui partagent vos appareils gardent chacune leurs résultats.',
    add: 'Ajouter quelqu’un',
    change: (name) => `Modifier ${name}`,
    remove: 'Retirer de la liste',
    removeWhy: 'Ses places et ses résultats restent.',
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
      'Tout ce que ce navigateur a gardé est effacé, et il repart de zéro. Vos places, parties et clubs restent accessibles par vos autres appareils et votre lien de secours. Vos tables privées et vos clubs changent de lien. Le bloc et les règles maison de ce navigateur sont supprimés.',
    forgetLast:
      'C’est votre seul appareil, et vous n’avez pas de lien de secours. Vous perdrez pour de bon vos places, vos parties et vos clubs, et ne pourrez plus y effacer votre nom. Le bloc et les règles maison de ce navigateur sont supprimés.',
  },
  link: {
    offer: 'Associer un autre appareil',
    enter: 'Saisir une clé',
    warning: 'Pour vos propres appareils seulement',
    gives:
      'Qui utilise cette clé devient vous, reçoit vos places, vos parties et vos clubs, et peut les effacer. Pour inviter quelqu’un, envoyez le lien d’une table.',
    takes:
      'Associer, c’est tout donner\u00a0: l’autre appareil reçoit vos places, vos parties et vos clubs, et peut les effacer. Si quelqu’un vous a envoyé cette clé, arrêtez-vous ici.',
    how: (address) =>
      `Scannez ceci avec votre autre appareil, ou ouvrez-y ${address} et saisissez la clé.`,
    key: 'Clé',
    qr: 'Code QR qui associe un appareil',
    lasts: (minutes) => `Elle sert une fois, pendant ${minutes} minutes.`,
    expired: 'Cette clé a expiré.',
    renew: 'Créer une nouvelle clé',
    linked: (device) => `Associé\u00a0: ${device}`,
    title: 'Associer cet appareil',
    where:
      'Sur l’appareil où vous avez joué, touchez votre image à l’accueil, puis «\u00a0Associer un autre appareil\u00a0».',
    badKey: 'Une clé a dix lettres et chiffres.',
    wrongKey:
      'Cette clé est fausse, a déjà servi ou a expiré. Créez-en une autre sur votre autre appareil.',
    full: 'Vous ne pouvez pas avoir plus d’appareils. Dissociez-en un d’abord.',
    done: 'Cet appareil est associé',
    doneWhy: 'Il a maintenant vos places, vos parties et vos clubs.',
    go: 'Aller à vos tables',
  },
  recovery: {
    title: 'Lien de secours',
    why: 'Si vous perdez tous vos appareils, ce lien vous rend tout.',
    made: (date) => `Vous en avez créé un le ${date}.`,
    make: 'Créer un lien de secours',
    replace: 'Le remplacer',
    replaceAsk: {
      title: 'Remplacer votre lien de secours\u00a0?',
      detail: 'Celui que vous avez enregistré cessera de fonctionner.',
      yes: 'Le remplacer',
    },
    cancel: 'Le révoquer',
    cancelAsk: {
      title: 'Révoquer votre lien de secours\u00a0?',
      detail: 'Celui que vous avez enregistré cessera de fonctionner.',
      yes: 'Le révoquer',
    },
    gives:
      'Qui ouvre ce lien devient vous. Gardez-le comme un mot de passe, et ne le donnez à personne.',
    keep: 'Enregistrez-le maintenant, dans vos notes ou dans un message à vous-même. Il n’est montré qu’une fois.',
    open: 'Retrouvez vos parties',
    takes:
      'Cet appareil devient la personne qui a créé ce lien, et ses autres appareils reçoivent tout ce qui est sur celui-ci. Si quelqu’un vous a envoyé le lien, arrêtez-vous ici.',
    use: 'C’est mon lien\u00a0: continuer',
    wrong: 'Ce lien de secours est incomplet, ou a été remplacé ou révoqué.',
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
    clubs: 'Clubs et alertes',
    clubsText:
      'Votre nom et votre classement dans chaque club. Avec les alertes, l’adresse de votre navigateur au service de notification de son éditeur, jusqu’à ce que vous les coupiez.',
    backups: 'Sauvegardes',
    backupsText: (days) =>
      days === null
        ? 'Une copie faite pour une mise à jour est gardée une semaine. Ce que vous effacez y reste d’ici là, ainsi que dans les sauvegardes de la personne qui gère ce serveur.'
        : `Le serveur garde ses ${days} dernières sauvegardes quotidiennes. Ce que vous effacez y reste jusqu’à leur suppression, ainsi que dans les copies de la personne qui le gère.`,
    export: 'Télécharger mes données',
    erase: 'M’effacer',
    eraseAsk: {
      title: 'Vous effacer pour de bon\u00a0?',
      detail:
        'Nom, messages, appareils, alertes et adhésions aux clubs disparaissent, pour tous ceux qui jouent sur vos appareils, et vos places sont libérées. Les parties des autres restent, sans votre nom. Le bloc et les règles maison de ce navigateur sont supprimés. C’est irréversible.',
      yes: 'M’effacer',
    },
    erased: 'Vos données sont effacées',
    erasedWhy:
      'Cet appareil repart de zéro. Les sauvegardes gardent votre nom jusqu’à leur suppression.',
  },
  refusals: {
    name_taken: 'Une de vos personnes porte déjà ce nom.',
    limit_reached: 'Il n’y a plus de place. Retirez d’abord quelqu’un de la liste.',
    not_found: 'Cela a été retiré entre-temps.',
  },
} satisfies typeof english
