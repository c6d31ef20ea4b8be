import { formats } from '../../i18n/language.ts'
import type { Messages } from './en.ts'

const { num, count } = formats('fr')

export default {
  page: {
    yourGames: 'Vos parties',
    title: 'Analyse',
    open: 'Analyser la partie',
    loading: 'Chargement de la partie…',
    thinking: 'Calcul des meilleurs coups. De nouvelles règles peuvent demander quelques minutes.',
    missing: 'Partie introuvable',
    missingWhy: 'Le lien est peut-être erroné, ou la partie n’est plus conservée.',
    inPlay: 'Cette partie est encore en cours',
    inPlayWhy: 'Son analyse apparaîtra ici dès qu’elle sera finie.',
    download: 'Télécharger le relevé',
    localOnly:
      'Ce lien ne marche que sur cet ordinateur. Pour le partager, utilisez l’adresse réseau du jeu.',
    estimate: 'Estimation',
    exactWhy: 'Ces chiffres sont exacts si la suite de la partie est jouée parfaitement.',
    estimateWhy:
      'Ces chiffres sont des estimations. Ils ne peuvent être exacts que seul ou à deux.',
    turns: (n) => count(n, 'tour', 'tours'),
    headStart: (points) => `avance de ${num(points)}`,
    scores: 'Scores finaux',
    working: 'Calcul des meilleurs coups…',
    notYet: 'Elle n’a pas encore pu être chargée.',
    statistics: 'Statistiques',
    statisticsWhy: 'Chances, hasard et faces sorties',
    findingLink: 'Chargement du lien à partager…',
    estimateOffers:
      'Ces chiffres sont des estimations, comme toujours quand une main peut être reprise.',
    estimateUnsolved:
      'Ces chiffres sont des estimations. Le jeu parfait n’a pas pu être calculé pour ces règles.',
    progress: (share) => `Calcul des meilleurs coups\u00a0: ${share}`,
  },
  highlights: {
    title: 'Temps forts',
    turn: 'Plus gros tour',
    bust: 'Pire raté',
    accuracy: 'Précision',
  },
  usual: {
    verdicts: {
      better: 'Mieux que d’habitude',
      same: 'Comme d’habitude',
      worse: 'Moins bien que d’habitude',
    },
    givenAway: (cost, usual) => `Vous avez gaspillé ${cost} d’une victoire. D’habitude, ${usual}.`,
    accuracy: (share, usual) => `Précision de ${share}. D’habitude, ${usual}.`,
    first: (cost) => `${cost} d’une victoire gaspillés`,
    firstWhy: 'Trois parties comme celle-ci révèlent votre habileté.',
  },
  summary: {
    title: 'En bref',
    choseBest: (name) => `${name} a le mieux choisi.`,
    hadTheDice: (name) => `${name} a eu la chance.`,
    hadBoth: (name) => `${name} a le mieux choisi, et a eu la chance.`,
    dice: {
      veryGood: 'a eu des dés exceptionnels',
      good: 'a eu de bons dés',
      average: 'a eu des dés moyens',
      poor: 'a eu de mauvais dés',
      veryPoor: 'a eu de très mauvais dés',
    },
    played: (name, dice, best, choices) =>
      `${name} ${dice}, et a fait le meilleur choix ${num(best)} fois sur ${num(choices)}.`,
    faultless: (name, dice) => `${name} ${dice}, et a toujours fait le meilleur choix.`,
    noChoices: (name, dice) => `${name} ${dice}, et aucun vrai choix à faire.`,
    noThrows: (name) => `${name} n’a pas lancé les dés.`,
    advised: (moves) =>
      `Sans compter ${count(moves, 'coup joué', 'coups joués')} après avoir ouvert les conseils.`,
  },
  you: {
    dice: {
      veryGood: 'Vous avez eu des dés exceptionnels.',
      good: 'Vous avez eu de bons dés.',
      average: 'Vous avez eu des dés moyens.',
      poor: 'Vous avez eu de mauvais dés.',
      veryPoor: 'Vous avez eu de très mauvais dés.',
    },
    found: (best, choices) =>
      choices === 0
        ? 'Vous n’avez eu aucun vrai choix à faire.'
        : `Vous avez fait le meilleur choix ${num(best)} fois sur ${num(choices)}.`,
    noThrows: 'Vous n’avez pas lancé les dés.',
    luckiest: 'Vous avez eu les meilleurs dés.',
    chance: 'Vos chances de gagner',
    breakdown: 'Le compte pour vous',
    choices: 'Vos choix',
    throws: 'Vous lancez',
  },
  story: {
    dice: 'Les dés ont décidé de cette partie.',
    both: 'Les dés ont pesé le plus, mais les choix ont compté aussi.',
    choices: 'Les choix ont pesé plus que les dés dans cette partie.',
    costly: 'Les choix ont compté dans cette partie\u00a0: beaucoup a été gaspillé.',
    cutShort: 'Cette partie n’a pas été jouée jusqu’au bout.',
    atLimit: (moves) => `Cette partie s’est arrêtée à la limite de ${num(moves)} coups.`,
    stopped:
      'Cette partie a été arrêtée par un organisateur, par la personne qui gère le serveur, ou faute de joueurs.',
    byServer: 'Le serveur a mis fin à cette partie.',
    luckiest: (name) => `${name} a eu les meilleurs dés.`,
    alone: (taken, par) =>
      `Réussi en ${count(taken, 'tour', 'tours')}. Un jeu parfait en demande ${num(par)} en moyenne.`,
    aloneEstimate: (taken, par) =>
      `Réussi en ${count(taken, 'tour', 'tours')}. On estime qu’un bon jeu en demande ${num(par)} en moyenne.`,
  },
  chart: {
    chance: (name) => `Chances de gagner\u00a0: ${name}`,
    turns: 'Tours prévus au total',
    whose: 'De qui afficher les chances',
    start: 'Début',
    end: 'Fin',
    summary: (start, low, high, end) =>
      `La courbe part de ${start}, varie entre ${low} et ${high}, et finit à ${end}.`,
  },
  luck: {
    title: 'Hasard et choix',
    player: 'Nom',
    luck: 'Hasard',
    givenAway: 'Gaspillé',
    usual: (range) => `habituel\u00a0: ±${range}`,
    lucky: 'chance rare',
    unlucky: 'malchance rare',
    standIn: (cost) => `remplaçant\u00a0: ${cost}`,
    explain:
      'Le hasard, ce sont les chances de gagner apportées par tous les lancers d’un joueur. Le gaspillé, c’est ce que ses choix ont coûté face aux meilleurs.',
    explainAlone:
      'Le hasard, ce sont les tours épargnés par les lancers. Le gaspillé, ce sont les tours que les choix ont coûtés face aux meilleurs.',
    range:
      'Avec des dés honnêtes, le hasard sort de sa plage habituelle environ une fois sur vingt.',
  },
  breakdown: {
    title: (name) => `Le compte pour ${name}`,
    start: 'Chances au départ',
    dice: 'Les dés des deux joueurs',
    choices: (name) => `Choix faits par ${name}`,
    standIns: 'Choix des remplaçants',
    interruptions: 'Départ ou arrivée',
    end: 'À la fin',
  },
  mistakes: {
    title: 'Choix les plus coûteux',
    none: 'Personne ici n’a rien gaspillé de notable.',
    turn: (n) => `tour ${num(n)}`,
    cost: (cost) => `a coûté ${cost}`,
    thrown: 'Lancer',
    played: 'Joué',
    better: 'Mieux',
    roll: (n) => `puis lancer ${count(n, 'dé', 'dés')}`,
    bank: (points) => `puis encaisser ${num(points)}`,
    stop: 'puis s’arrêter sans points',
    inHand: (points) => `avec ${num(points)} en main`,
    show: 'Revoir ce coup',
    more: 'En voir plus',
    tryAgain: 'Réessayer',
    onlyBots:
      'Seul un robot a gaspillé quelque chose. Cette liste ne montre que les choix des personnes.',
    offer: 'Offre',
    offered: (hand, dice) => `${num(hand)}, avec ${count(dice, 'dé', 'dés')} à lancer`,
    take: (n) => `reprendre la main et lancer ${count(n, 'dé', 'dés')}`,
    decline: (n) => `repartir de zéro avec ${count(n, 'dé', 'dés')}`,
  },
  replay: {
    title: 'Revoir la partie',
    position: 'Coup',
    move: (n, of) => `Coup ${num(n)} sur ${num(of)}`,
    back: 'Coup précédent',
    analyse: 'Analyser cette position',
    forward: 'Coup suivant',
    throws: (name) => `${name} lance`,
    chance: (share) => `${share} de chances`,
  },
  faces: {
    title: 'Les faces sorties',
    usual: (dice, low, high) =>
      `Sur ${count(dice, 'dé', 'dés')}, chaque face sort d’habitude de ${num(low)} à ${num(high)} fois.`,
    range: 'Avec des dés honnêtes, une face sort de cette bande environ une partie sur vingt.',
  },
  check: {
    title: 'La vérification des dés',
    checking: 'Vérification des dés…',
    unchecked:
      'Vérification impossible\u00a0: le serveur ne fournit pas le relevé de cette partie.',
    passed: (throws) =>
      throws > 1
        ? `Les ${num(throws)} lancers sont vérifiés par ce navigateur`
        : 'Dés vérifiés par ce navigateur',
    failed: 'Les dés ne sont pas conformes',
    failedWhy: 'Ne vous fiez pas à ce résultat. Téléchargez le relevé et montrez-le aux autres.',
    how: 'Qu’est-ce que cela prouve\u00a0?',
    follows: 'Chaque lancer découle du secret scellé, et chaque score des règles.',
    early: 'Ce navigateur a vu le sceau avant le début de la partie.',
    notEarly: 'Ce navigateur n’a pas trace du sceau avant la partie.',
    stirred: 'Son propre nombre aléatoire est entré dans les dés.',
    notStirred: 'Il n’a pas trace d’un nombre ajouté à ces dés.',
    seen: (n) => `Le relevé concorde avec ce qu’il a vu\u00a0: ${count(n, 'lancer', 'lancers')}.`,
    notSeen:
      'Ce navigateur n’a pas trace de la partie\u00a0: seul le relevé lui-même a été vérifié.',
    unreadable: 'Le relevé n’a pas une forme vérifiable.',
    backup:
      'Cela peut aussi arriver sans triche, si le serveur a été restauré depuis une sauvegarde. Demandez à qui le gère.',
  },
  faults: {
    secret_missing: 'Le serveur n’a pas révélé son secret.',
    commitment: 'Le secret révélé ne correspond pas au sceau.',
    throw: 'Des lancers ne découlent pas du secret.',
    scoring: 'Un coup a été compté contre les règles.',
    illegal: 'Le relevé contient un coup interdit par les règles.',
    result: 'Le résultat ne découle pas des coups joués.',
    other_commitment: 'Le relevé porte un autre sceau que celui vu par ce navigateur.',
    other_entropy: 'Les nombres aléatoires des joueurs ont été changés après le début.',
    own_entropy_missing: 'Le nombre aléatoire de ce navigateur a été accepté, puis écarté.',
    other_throw: 'Le relevé contient d’autres lancers que ceux vus par ce navigateur.',
    contradicted: 'Le serveur est revenu sur un sceau ou un lancer déjà montré.',
  },
  fair: {
    title: 'Les dés sont-ils honnêtes\u00a0?',
    lead: 'Inutile de croire qui que ce soit sur parole. Votre navigateur vérifie chaque partie.',
    steps: {
      seal: {
        title: 'Le serveur scelle un secret',
        text: 'Avant la partie, il tire un nombre secret et montre à tous son empreinte\u00a0: le sceau. Aucun autre nombre n’y correspond.',
      },
      stir: {
        title: 'Votre navigateur mélange',
        text: 'Le navigateur de chaque joueur ajoute son propre nombre aléatoire. Avec le secret, ces nombres fixent tous les lancers.',
      },
      check: {
        title: 'Votre navigateur vérifie',
        text: 'À la fin, le secret est révélé. Votre navigateur recalcule chaque lancer et le compare à ce que vous avez vu.',
      },
    },
    proves: 'Ce que cela prouve',
    fixed: 'Les dés étaient fixés avant le premier lancer, sans égard aux scores ni aux choix.',
    notPicked: 'Le serveur ne pouvait pas, à lui seul, choisir de bons dés pour ses robots.',
    limits: 'Ce que cela ne prouve pas',
    lookAhead:
      'Une personne qui gère le serveur et joue aussi pourrait voir les lancers à l’avance.',
    stirLast:
      'Elle pourrait aussi mélanger en dernier, et essayer des nombres jusqu’à aimer les dés.',
    feel: 'Pourtant, ça semblait truqué\u00a0!',
    feelWhy:
      'Des dés honnêtes font des séries. Deux dés ne rapportent rien 4 fois sur 9 : trois ratés de suite n’ont rien de rare. Chaque analyse montre votre chance à côté de sa plage habituelle.',
    samePage: 'La vérification fait partie de cette page, qui vient du même serveur.',
    second: 'Un second avis',
    secondHow:
      'Sur un ordinateur qui a sa propre copie du code source du jeu, placez le relevé dans le dossier de cette copie et lancez-y l’une de ces commandes.',
    whichFile:
      'Téléchargez le relevé depuis l’analyse d’une partie. Son nom porte un long numéro à la place de ID.',
    withNode: 'Avec Node.js',
    withDocker: 'Avec Docker',
  },
} satisfies Messages
