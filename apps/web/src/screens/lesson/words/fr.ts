import type english from './en.ts'

export default {
  title: 'Comment jouer',
  leave: 'Passer',
  done: 'Voilà le jeu',
  holdAll: 'Cette fois, gardez tous les dés qui marquent.',
  bankNow: 'Cette fois, encaissez, pour voir ce que cela fait.',
  keys: 'Touches\u00a0: 1 à 5 gardent un dé, R lance et B encaisse.',
  otherRules:
    'Les familles y jouent de bien des façons, aussi sous le nom de Farkle ou de Zilch. Chaque table affiche ses règles.',
  puzzles: 'Problèmes',
  play: 'Jouer',
  step: (step, of) => `Étape ${step} sur ${of}`,
  steps: {
    first: {
      title: 'Objectif 10\u00a0000.',
      text: 'Vous marquez avec les dés, et décidez quand vous arrêter. Commencez par lancer les cinq dés.',
    },
    hold: {
      title: 'Gardez ce qui marque.',
      text: 'Un 1 vaut 100, et un 5 vaut 50. Touchez les deux pour les garder, puis relancez les trois autres.',
    },
    bust: {
      title: 'C’est raté.',
      text: 'Aucun des nouveaux dés ne marque\u00a0: le tour finit et ses 150 points sont perdus. Lancez pour le tour suivant.',
    },
    triple: {
      title: 'Un brelan.',
      text: 'Trois 4 valent 400, trois 5 valent 500, etc. Gardez les 4. Il faut 750 en un tour pour ouvrir son score, alors relancez.',
    },
    hotDice: {
      title: 'Les deux marquent.',
      text: 'Gardez-les. Quand tous les dés ont marqué, c’est une main pleine\u00a0: relancez les cinq et continuez.',
    },
    bank: {
      title: 'Il est temps d’encaisser.',
      text: 'Gardez les trois 3\u00a0: ce tour vaut 850. Encaissez\u00a0: le tour finit, et ces points sont à vous.',
    },
    onBoard: {
      title: 'Votre score est ouvert.',
      text: 'Vous pouvez désormais encaisser même peu de points. Lancez pour un dernier tour.',
    },
    choose: {
      title: 'À vous de décider.',
      text: 'Gardez un 1 ou les deux. Puis encaissez, ou relancez. Le bouton indique le risque.',
    },
    again: {
      title: 'La chance a tenu.',
      text: 'Gardez le 1 et décidez encore. Moins vous lancez de dés, plus vous ratez souvent.',
    },
  },
  end: {
    banked: {
      title: 'Bien encaissé.',
      text: 'Relancer ou encaisser\u00a0: tout le jeu est là. On joue à tour de rôle, et le premier à 10\u00a0000 gagne.',
    },
    bust: {
      title: 'Un lancer de trop.',
      text: 'Ce tour est perdu, mais pas vos points encaissés. On joue à tour de rôle, et le premier à 10\u00a0000 gagne.',
    },
  },
} satisfies typeof english
