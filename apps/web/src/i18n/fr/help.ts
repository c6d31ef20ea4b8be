import type english from '../en/help.ts'
import { formats } from '../language.ts'

const { num, count, percent } = formats('fr')

export default {
  keys: {
    summary:
      '← → pointer · ↑ garder · ↓ relâcher · Entrée valider · A tout garder · R lancer · B encaisser · ? touches',
    point: 'Déplacer le pointeur sur les dés',
    hold: 'Garder le dé',
    release: 'Relâcher le dé',
    enter: 'Entrée',
    confirm: 'Valider les dés gardés, puis relancer ou encaisser',
    toggle: 'Garder ou relâcher ce dé',
    keepAll: 'Garder tout ce qui marque',
    roll: 'Lancer',
    bank: 'Encaisser',
    takeOver: 'Reprendre les points proposés',
    say: 'Redire les dés et les scores',
    backspace: 'Retour',
    quit: 'Quitter, après O ou N',
    list: 'Afficher ces touches',
    letters: 'Touches de lettres et de chiffres',
  },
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
