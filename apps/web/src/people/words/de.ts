import type english from './en.ts'

export default {
  yourPage: 'Du und deine Geräte',
  onThisDevice: 'Personen an diesem Gerät',
  newPerson: 'Ein neuer Name spielt als neue Person, mit eigenen Ergebnissen.',
  samePerson: (name) => `Ich bin ${name}: Ergebnisse behalten`,
  resultsKept: 'Deine Ergebnisse bleiben deine.',
} satisfies typeof english
