import { formats } from '../../../i18n/language.ts'
import type english from './en.ts'

const { num } = formats('fr')

export default {
  title: 'Comment jouer',
  leave: 'Passer',
  done: 'Voilà le jeu',
  keepAll: 'Cette fois, gardez tous les dés qui marquent.',
  now: {
    roll: 'Cette fois, relancez, pour voir ce qui peut arriver.',
    bank: 'Cette fois, encaissez, pour voir ce que cela fait.',
  },
  keys: (dice) => `Touches\u00a0: 1 à ${dice} gardent un dé, R lance et B encaisse.`,
  play: 'Jouer',
  step: (step, of) => `Étape ${step} sur ${of}`,
  steps: {
    first: ({ dice, target }) => ({
      title: `Objectif ${num(target)}.`,
      text: `Vous marquez avec les dés, et décidez quand vous arrêter. Commencez par lancer les ${dice} dés.`,
    }),
    keep: () => ({
      title: 'Gardez ce qui marque.',
      text: 'Un 1 vaut 100, et un 5 vaut 50. Touchez les deux pour les garder, puis relancez les autres.',
    }),
    bust: ({ bust }) => ({
      title: bust,
      text: 'Aucun des nouveaux dés ne marque\u00a0: le tour finit et ses 150 points sont perdus. Lancez pour le tour suivant.',
    }),
    triple: () => ({
      title: 'Un brelan.',
      text: 'Trois 4 valent 400, trois 5 valent 500, etc. Rien d’autre ne marque ici\u00a0: ils sont déjà gardés. Relancez.',
    }),
    hotDice: ({ dice }) => ({
      title: 'Tous marquent.',
      text: `Gardez-les. Quand tous les dés ont marqué, c’est une main pleine\u00a0: relancez les ${dice} et continuez.`,
    }),
    more: () => ({
      title: 'Pas encore.',
      text: 'Ces règles ne permettent pas d’encaisser ici, et le bouton dit pourquoi. Gardez ce qui marque, et relancez.',
    }),
    bank: ({ hand }) => ({
      title: 'Il est temps d’encaisser.',
      text: `Avec ces dés, ce tour vaut ${num(hand)}. Encaissez\u00a0: le tour finit, et ces points sont à vous.`,
    }),
    banked: ({ score }) => ({
      title: `Vous avez ${num(score)}.`,
      text: 'Ces points sont acquis. En partie, ce serait au joueur suivant. Lancez pour un dernier tour.',
    }),
    choose: () => ({
      title: 'À vous de décider.',
      text: 'Gardez un 1 ou les deux. Puis encaissez, ou relancez. Le bouton indique le risque.',
    }),
    again: () => ({
      title: 'La chance a tenu.',
      text: 'Décidez encore. Moins vous lancez de dés, plus vous ratez souvent.',
    }),
  },
  end: {
    banked: ({ target }) => ({
      title: 'Bien encaissé.',
      text: `Relancer ou encaisser\u00a0: tout le jeu est là. On joue à tour de rôle, jusqu’à ${num(target)}.`,
    }),
    bust: ({ target }) => ({
      title: 'Un lancer de trop.',
      text: `Ce tour est perdu, mais pas vos points encaissés. On joue à tour de rôle, jusqu’à ${num(target)}.`,
    }),
  },
} satisfies typeof english
