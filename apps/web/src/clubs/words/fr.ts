import type english from './en.ts'
import { formats } from '../../i18n/language.ts'

const { count, num } = formats('fr')

export default {
  list: {
    none: 'Pas encore de club',
    toJoin: 'Pour en rejoindre un, ouvrez son lien.',
    rank: (place, games) =>
      `Vous êtes n°\u00a0${num(place)} cette année · ${count(games, 'partie', 'parties')}`,
    noRank: 'Pas encore de partie cette année',
  },
  make: {
    title: 'Créer un club',
    why: 'Un club garde les parties et le classement d’une famille ou d’un groupe d’amis.',
    name: 'Nom du club',
    badName: (most) => `Le nom d’un club compte de 1 à ${most} caractères.`,
    suggested: (maker) => `Club ${maker} et compagnie`,
    passwordWhy:
      'Sur ce serveur, il faut le mot de passe pour créer un club, jamais pour le rejoindre.',
    keep: 'Garder ces joueurs ensemble',
    keepWhy: 'Un club, avec vos parties et un classement',
    bringWhy: 'Cette table entre dans le club avec ses parties, et ses joueurs sont invités.',
    bring: (club) => `Ajouter à ${club}`,
    ourRules: 'Nos règles',
    another: 'Créer un nouveau club',
    made: 'La table est dans le club, et les autres sont invités.',
    othersClub:
      'Votre table est dans un club dont vous ne faites pas partie. Ses membres peuvent y entrer.',
    takeOut: {
      title: 'Retirer la table de son club\u00a0?',
      detail:
        'Les prochaines parties n’y compteront pas, et la table reçoit un nouveau lien. Les parties entre membres restent dans le club.',
      yes: 'Retirer la table du club',
    },
    takenOut: 'La table n’est plus dans le club.',
  },
  join: {
    invited: 'On vous invite dans ce club.',
    members: (n) => count(n, 'membre', 'membres'),
    seen: 'Ses membres verront votre nom et vos parties à ses tables.',
    action: 'Rejoindre le club',
    as: (name, club) => `Rejoindre ${club} en tant que ${name}`,
    decline: 'Non, merci',
    gamesCount: 'Vos parties à cette table y compteront',
    done: (club) => `Vous êtes maintenant membre\u00a0: ${club}.`,
    open: 'Classement et parties',
    closed: 'Réservé aux membres',
    closedWhy:
      'Demandez le lien du club à un membre. Si vous l’avez rejoint sur un autre appareil, associez celui-ci.',
    myDevices: 'Associer cet appareil',
    notPlaying: 'Vous organisez ce club, mais vous ne figurez pas au classement.',
  },
  byName: {
    add: 'Ajouter quelqu’un par son nom',
    why: 'Pas besoin de téléphone. Cette personne pourra rejoindre le club plus tard et retrouver ses parties.',
    action: 'Ajouter',
    added: (name) => `${name} est de la partie.`,
    mark: 'sans appareil',
    areYou: 'Êtes-vous l’une de ces personnes\u00a0?',
  },
  result: {
    title: 'Ajouter un résultat',
    why: 'D’une partie avec de vrais dés',
    date: 'Date',
    who: 'Qui a joué\u00a0?',
    scores: 'Saisissez les scores, ou touchez seulement le gagnant.',
    scoreOf: (name) => `Score de ${name}`,
    won: (name) => `${name} a gagné`,
    badScore: 'Un score est un nombre entier.',
    tooFew: 'Choisissez au moins deux personnes.',
    noWinner: 'Touchez le gagnant.',
    save: 'Enregistrer le résultat',
  },
  claim: {
    question: (name) => `Il y a déjà ${name} ici. Est-ce vous\u00a0?`,
    how: (name) =>
      `Si oui, un organisateur le confirme, ou ${name} sur son autre appareil, et vos parties restent réunies.`,
    yes: 'Oui, c’est moi',
    no: (name) => `Non, je m’appelle aussi ${name}`,
    otherName: 'Choisir un autre nom',
    waiting: (name) =>
      `Demandez à un organisateur d’ouvrir le club et de confirmer que vous êtes ${name}. Donnez-lui ce numéro\u00a0:`,
    orLink:
      'Si vous avez encore votre autre appareil ou un lien de secours, vous n’avez besoin de personne.',
    withdraw: 'Ne plus attendre',
    refused:
      'Votre demande n’a pas été confirmée. Redemandez, ou rejoignez le club sous un autre nom.',
    says: (name) => `Quelqu’un, sur un nouvel appareil, dit être ${name}`,
    check: (name, number) => `Ne confirmez que si ${name} voit le numéro ${number}.`,
    allow: 'Confirmer',
    refuse: 'Refuser',
  },
  page: {
    club: 'Club',
    invite: 'Inviter',
    menu: 'Menu',
    night: 'Soirée du club',
    nightOpen: 'La soirée du club a commencé',
    nightRound: (round, rounds) => `Manche ${round} sur ${rounds}`,
    nightCheckIn: 'Inscrivez-vous pour jouer',
    go: 'Ouvrir',
    alone: 'Invitez les autres. Une partie compte dès que deux membres y jouent.',
    stale: 'Ceci n’est peut-être plus à jour, car le serveur est injoignable.',
    noOrganiser:
      'Aucun organisateur n’est passé depuis 60 jours\u00a0: un membre peut prendre le relais.',
    takeOver: 'Devenir organisateur',
  },
  tables: {
    start: 'Ouvrir une table',
    title: 'Tables ouvertes',
    opened: (name) => `${name} a ouvert une table`,
    empty: 'Une nouvelle table',
    seated: (n) => `${num(n)} à table`,
    playing: 'Partie en cours',
    over: 'Entre deux parties',
    join: 'Rejoindre',
    watch: 'Regarder',
    back: 'Revenir',
    all: (n) => `Voir les ${num(n)} tables`,
    whichRules: 'Quelles règles\u00a0?',
  },
  standings: {
    title: 'Classement',
    spans: { month: 'Mois', year: 'Année', all: 'Total' },
    earlier: 'Plus tôt',
    later: 'Plus tard',
    member: 'Membre',
    games: 'Parties',
    wins: 'Victoires',
    accuracy: 'Précision',
    unknown: 'inconnue',
    share: (wins) => `Attendues\u00a0: ${wins}`,
    explain: 'Ce que disent les chiffres',
    counts: 'Une partie compte si quelqu’un la gagne et qu’au moins deux membres y ont joué.',
    shareWhy:
      'Les victoires attendues sont celles que la chance seule donnerait\u00a0: une partie sur deux à deux, une sur six à six.',
    accuracyWhy:
      'La précision est la part des vrais choix qui valaient le meilleur. Les coups forcés, ceux d’un remplaçant et ceux joués après un conseil n’en font pas partie. Elle arrive peu après chaque partie.',
  },
  games: {
    title: 'Parties',
    none: 'Pas encore de partie.',
    won: (name) => `${name} a gagné`,
    players: (n) => count(n, 'joueur', 'joueurs'),
    noWinner: 'Terminée sans gagnant',
    headStart: 'avec avance',
    realDice: 'vrais dés',
    away: (names) => `un remplaçant a joué pour ${names}`,
    leftOut: 'écartée par un organisateur',
    leaveOut: 'Écarter du classement',
    putBack: 'Remettre',
    uncounted: 'hors classement',
    all: 'Toutes les parties',
    more: 'Voir plus',
    takeOut: {
      title: 'Retirer cette partie\u00a0?',
      detail: 'Elle quitte les parties et le classement du club.',
      yes: 'Retirer',
    },
  },
  rivals: {
    title: 'Face-à-face',
    why: 'Combien de fois chacun a fini devant l’autre, dans leurs parties communes.',
    none: 'Pas encore de partie contre d’autres membres.',
    against: 'Contre',
    ahead: 'Devant',
    behind: 'Derrière',
  },
  records: {
    title: 'Records',
    none: 'Les records arrivent avec la première partie qui compte.',
    kinds: {
      bestTurn: 'Meilleur tour',
      highestScore: 'Meilleur score',
      widestWin: 'Plus large victoire',
      fewestTurns: 'Le moins de tours pour 10\u00a0000',
    },
  },
  invite: {
    why: 'Toute personne qui a ce lien peut rejoindre le club et voir ses parties.',
    message: (club) => `Rejoignez ${club} et jouez au 10\u00a0000 avec nous`,
    show: 'Afficher le lien',
    qr: 'Code QR du lien du club',
    replace: {
      title: 'Remplacer le lien\u00a0?',
      detail:
        'L’ancien lien et les invitations en attente aux tables ne marcheront plus. Les membres restent dans le club.',
      yes: 'Remplacer le lien',
    },
    replaced: 'Voici le nouveau lien.',
  },
  members: {
    title: 'Membres',
    you: 'vous',
    organiser: 'organise',
    mergedInto: (name) => `compte avec ${name}`,
    add: 'Ajouter quelqu’un sur cet appareil',
    name: 'Nom',
    share: 'Partager le rôle d’organisateur',
    unshare: 'Retirer le rôle d’organisateur',
    stepDown: {
      title: 'Ne plus organiser\u00a0?',
      detail: 'Seul un autre organisateur pourra vous rendre ce rôle.',
      yes: 'Ne plus organiser',
    },
    handOver: (name) => ({
      title: `Confier le club à ${name}\u00a0?`,
      detail: 'Vous ne l’organiserez plus.',
      yes: 'Confier',
    }),
    handOverAction: 'Confier le club',
    mergeWith: 'La même personne que',
    mergeWhy:
      'Leurs parties sont alors comptées ensemble. Chacun garde ses appareils et ses places.',
    merge: 'Compter ensemble',
    part: (name) => `Ne plus compter avec ${name}`,
    rename: 'Changer le nom dans ce club',
    remove: (name) => ({
      title: `Retirer ${name}\u00a0?`,
      detail:
        'Cette personne quitte le classement et les tables du club, dont tous les liens sont remplacés. Les autres gardent leurs victoires.',
      yes: 'Retirer',
    }),
    removeAction: 'Retirer du club',
    leave: {
      title: 'Quitter le club\u00a0?',
      detail:
        'Vous quittez aussi ses tables, et il vous faudra une nouvelle invitation pour revenir. Vous retrouverez alors vos résultats.',
      yes: 'Quitter le club',
    },
  },
  rules: {
    title: 'Les règles du club',
    why: 'Chaque membre peut ouvrir une table avec ces règles.',
    none: 'Il n’y en a pas encore\u00a0: une table commence avec vos dernières règles.',
    add: 'Ajouter des règles',
    full: (most) => `Un club garde jusqu’à ${most} jeux de règles.`,
  },
  menu: {
    settings: 'Nom et fuseau horaire',
    timeZone: 'Fuseau horaire',
    timeZoneWhy: 'Les mois et les années du classement y commencent à minuit.',
    save: 'Enregistrer',
    saved: 'Enregistré.',
    gamesFile: 'Télécharger les parties (CSV)',
    standingsFile: 'Télécharger le classement (CSV)',
    close: {
      title: 'Fermer le club pour tout le monde\u00a0?',
      detail:
        'Ses membres, son classement et ses parties aux vrais dés sont supprimés pour de bon. Chacun garde ses propres parties.',
      yes: 'Fermer le club',
    },
  },
  pad: {
    not_member: (club) =>
      `Vous n’êtes plus dans ${club}\u00a0: seul un de ses organisateurs peut retirer cette partie.`,
    not_organiser: (club) =>
      `Dans ${club}, seul un organisateur ou la personne qui a ajouté cette partie peut la retirer.`,
    untie: 'L’y laisser et la déverrouiller ici',
    refusals: {
      stale: 'Cette partie est encore dans un autre club. Un de ses organisateurs peut la retirer.',
      bad_request: 'Les membres du club ont changé. Fermez ceci, puis choisissez-les à nouveau.',
      not_member: 'Vous n’êtes plus dans ce club.',
      not_organiser:
        'Le club a déjà cette partie. Seul un organisateur, ou la personne qui l’a ajoutée, peut la modifier.',
    },
  },
  refusals: {
    invalid_name: 'Un nom compte de 1 à 15 caractères.',
    not_member: 'Seuls les membres du club peuvent faire cela.',
    not_organiser: 'Seul un organisateur peut faire cela.',
    wrong_invite:
      'Cette invitation est incomplète ou a été remplacée. Demandez un nouveau lien à un membre.',
    club_not_found:
      'Ce club n’existe pas. Le lien est peut-être mal saisi, ou le club a été fermé.',
    last_organiser:
      'Un club a besoin d’un organisateur. Donnez d’abord ce rôle à quelqu’un, ou fermez le club.',
    name_taken: 'Le club a déjà un membre de ce nom.',
    table_in_club: 'Cette table appartient déjà à un club.',
    limit_reached:
      'Il n’y a plus de place\u00a0: le club est complet, ou vous êtes dans trop de clubs.',
    not_found: 'Cela n’est plus dans le club.',
  },
} satisfies typeof english
