import type english from '../en/help.ts'
import { formats } from '../language.ts'

const { num, count, percent } = formats('fr')

export default {
  keys: {
    summary: '? affiche les touches',
    tenkSummary: '← → pointer · ↑ garder · ↓ relâcher · Entrée valider · ? touches',
    point: 'Déplacer le pointeur sur les dés',
    keep: 'Garder le dé',
    tenkHold: 'Garder le dé',
    release: 'Relâcher le dé',
    enter: 'Entrée',
    confirm: 'Valider les dés gardés, puis relancer ou encaisser. Passer le tour d’un robot',
    toggle: 'Garder ou relâcher ce dé',
    roll: 'Lancer',
    bank: 'Encaisser',
    takeOver: 'Reprendre les points proposés',
    backspace: 'Retour',
    quit: 'Quitter, après O ou N',
    list: 'Afficher ces touches',
    letters: 'Touches de lettres et de chiffres',
    brief: 'Lecteur d’écran\u00a0: seulement le résultat du tour des autres',
    browse:
      'Avec un lecteur d’écran, les touches demandent le mode formulaire\u00a0: NVDA+Espace dans NVDA, Inser+Z dans JAWS, navigation rapide désactivée dans VoiceOver. En mode navigation, utilisez les boutons\u00a0: les dés, Lancer, Encaisser, et les deux suivants, qui disent les dés et les choix.',
  },
  paper: { headStart: 'd’avance' },
  coach: {
    idle: 'Redemandez quand il y aura des dés à choisir.',
    thinking:
      'Calcul en cours pour ces règles. La première fois, cela peut prendre quelques minutes.',
    thenRoll: 'puis relancer',
    thenBank: 'puis encaisser',
    takeOver: (hand) => `Reprendre ${num(hand)}`,
    best: 'Le meilleur',
    asGood: 'Aussi bon',
    chance: (share) => `${percent(share, 1)} de gagner`,
    turns: (n) => `encore ${count(n, 'tour', 'tours')}`,
    costsChance: (share) => `coûte ${percent(share, 1)}`,
    costsTurns: (n) => `coûte ${count(n, 'tour', 'tours')}`,
    exact: 'Exact, si tout le monde joue parfaitement ensuite.',
    estimate: 'Ces chiffres sont des estimations.',
    tap: 'Touchez un choix pour garder ses dés.',
  },
} satisfies typeof english
