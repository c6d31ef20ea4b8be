import type english from './en.ts'

export default {
  yourTurn: 'À vous de jouer',
  turnOf: (name) => `À vous de jouer, ${name}`,
  table: (code) => `Table ${code}`,
  against: (names) => `Contre ${new Intl.ListFormat('fr').format(names)}`,
  banked: (name, points) => `${name} a encaissé ${points.toLocaleString('fr')}`,
  bust: (name) => `${name} a raté`,
  timeLeft: (hours) => `Dans environ ${hours} h, un robot jouera ce tour pour vous`,
  youWon: 'Vous gagnez\u00a0!',
  won: (name) => `${name} gagne`,
  ended: 'La partie a été arrêtée',
  seatAsked: 'Quelqu’un demande votre place',
  answer: 'Ouvrez la table pour répondre',
  seatTaken: 'Quelqu’un a pris votre place',
  takeBack: 'Ouvrez la table pour la reprendre',
  opened: (name) => `${name} a ouvert une table`,
  tableOpen: 'Une table est ouverte',
  night: 'La soirée du club est ouverte. Vous en êtes\u00a0?',
  round: (round) => `Manche ${round}\u00a0: votre table est prête`,
  testTitle: 'Les alertes fonctionnent',
  testBody: 'C’est ainsi que vous saurez que c’est à vous.',
} satisfies typeof english
