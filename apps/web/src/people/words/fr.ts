import type english from './en.ts'

export default {
  yourPage: 'Vous et vos appareils',
  onThisDevice: 'Personnes sur cet appareil',
  newPerson: 'Un nouveau nom joue comme une autre personne, avec ses propres résultats.',
  samePerson: (name) => `Je suis ${name}\u00a0: garder mes résultats`,
  resultsKept: 'Vos résultats restent les vôtres.',
} satisfies typeof english
