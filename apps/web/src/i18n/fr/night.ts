import type english from '../en/night.ts'
import { formats } from '../language.ts'

const { num, count, list } = formats('fr')

export default {
  night: {
    title: 'Soirée du club',
    none: 'Aucune soirée n’est en cours. Un organisateur peut en ouvrir une.',
    membersOnly:
      'Cette page est réservée aux membres du club. Scannez le code QR de la soirée, ou demandez son lien.',
    noClub: 'Aucun club n’a ce code.',
    arriving: 'Les inscriptions sont ouvertes',
    round: (round, rounds) => `Ronde ${num(round)} sur ${num(rounds)}`,
    won: (names) => `Victoire de la soirée\u00a0: ${list(names)}`,
    over: 'La soirée est terminée',
    checkIn: 'Je participe',
    checkInAs: (name) => `Inscrire ${name}`,
    waiting: 'Vous participez. Gardez cette page ouverte\u00a0: elle vous mène à votre table.',
    lastGames: 'Les dernières parties sont en cours.',
    toTable: (table) => `Aller à la table ${num(table)}`,
    turnAt: (name, table) => `À ${name} de jouer, table ${num(table)}`,
    standInAt: (name, table) => `Un robot joue pour ${name}, table ${num(table)}`,
    scan: 'Scannez pour participer',
    invitation: 'Venez à notre soirée de 10\u00a0000.',
    inviteWhy: 'Quiconque ouvre ce lien peut rejoindre le club et la soirée.',
    tvLink: 'Afficher sur une TV',
    tv: 'Ouvrir la vue TV',
    tvWhy: 'Le lien de la TV montre les tables, le classement et l’invitation, sans inscription.',
    tvGone:
      'Ce lien TV ne fonctionne plus. Un organisateur trouvera le nouveau sur la page de la soirée, sous «\u00a0Afficher sur une TV\u00a0».',
    full: (people) => `Une soirée accueille au plus ${num(people)} personnes.`,
    earlier: 'Soirées précédentes',
    more: 'Afficher plus',
  },
  tables: {
    title: 'Tables',
    table: (table) => `Table ${num(table)}`,
    lobby: 'Va commencer',
    over: 'Terminée',
    progress: 'Avancée du meneur vers l’objectif',
    toMove: 'à son tour',
  },
  standings: {
    title: 'Classement',
    checkedIn: (people) => `Inscrits · ${num(people)}`,
    former: 'Ancien membre',
    out: 'ne joue plus',
    away: 'absence',
    games: (games) => count(games, 'partie', 'parties'),
    awayIn: (games) => `absence à ${count(games, 'partie', 'parties')}`,
    explained:
      'Une partie rapporte la part des adversaires que vous devancez\u00a0: 1 pour la première place, 0 pour la dernière. Laisser la plupart de ses tours à un robot compte comme une absence, et donne 0.',
  },
  open: {
    title: 'Une nouvelle soirée',
    why: (people) =>
      `Jusqu’à ${num(people)} personnes jouent à plusieurs tables, avec de nouveaux adversaires à chaque ronde.`,
    rounds: 'Rondes',
    tableSize: 'Personnes par table',
    rules: 'Règles',
    target: 'Objectif',
    action: 'Ouvrir la soirée',
  },
  realDice: {
    dice: 'Dés',
    phones: 'Sur les téléphones',
    real: 'De vrais dés',
    whoIsHere: 'Qui est là\u00a0?',
    noPhone: 'Pas besoin de téléphone',
    yourTable: (name, table) => `${name}\u00a0: table ${num(table)}`,
    waiting: 'C’est noté. Cette page vous indiquera votre table.',
    won: (name) => `${name} a gagné`,
    leads: (name, score) => `Sur le bloc · ${name} mène, ${num(score)}`,
    tie: 'Égalité',
    enter: 'Saisir',
    orType: 'Ou saisir les scores finaux',
    noResult: 'Pas encore de résultat',
    pad: 'Compter sur le bloc',
    padWhy: 'Il envoie le résultat tout seul',
    end: 'Terminer sans résultat',
    endWhy: 'Personne n’y marque de points, sauf si un résultat arrive plus tard.',
    closeWhy:
      'Il n’y aura plus de manche. Les tables sans résultat ne marquent rien, sauf s’il arrive plus tard.',
    explained:
      'Une partie vous donne la part de vos adversaires que vous devancez\u00a0: 1 pour la première place, 0 pour la dernière.',
    correct: 'Corriger un résultat',
  },
  plan: {
    announce: 'Annoncer une soirée',
    why: 'Avec date, fichier d’agenda et rappel',
    when: 'Date et heure',
    action: 'L’annoncer',
    badDate: 'Choisissez un moment dans les douze prochains mois.',
    callOff: 'L’annuler',
    next: 'La prochaine soirée',
    reminder: 'Votre agenda ou une alerte vous le rappelle trois heures avant',
    calendar: 'Ajouter à mon agenda',
  },
  organise: {
    next: (round) => `Placer la ronde ${num(round)}`,
    playing: (tables) => `Encore ${count(tables, 'table', 'tables')} en jeu`,
    tooFew: 'En attente d’inscriptions',
    seat: 'Placer',
    checkIn: 'Inscrire',
    excuse: 'Retirer',
    excuseTitle: (name) => `Retirer ${name}\u00a0?`,
    excuseWhy:
      'La partie en cours et son score sont abandonnés. Les points acquis restent. Un organisateur peut lui redonner une place tant qu’une table joue.',
    endTable: 'Terminer',
    endTableTitle: (table) => `Terminer la partie de la table ${num(table)}\u00a0?`,
    endTableWhy:
      'Elle n’a pas de vainqueur. Ceux qui ont déjà joué un tour reçoivent des points selon les scores actuels.',
    close: 'Terminer la soirée',
    closeTitle: 'Terminer la soirée maintenant\u00a0?',
    closeWhy:
      'Il n’y aura plus de ronde. Les parties en cours s’arrêtent, et ceux qui ont déjà joué un tour reçoivent des points selon les scores.',
  },
} satisfies typeof english
