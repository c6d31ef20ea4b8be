import type english from './en.ts'

export default {
  yourPage: 'Tú y tus dispositivos',
  onThisDevice: 'Personas en este dispositivo',
  newPerson: 'Un nombre nuevo juega como otra persona, con sus propios resultados.',
  samePerson: (name) => `Soy ${name}: conservar mis resultados`,
  resultsKept: 'Tus resultados siguen siendo tuyos.',
} satisfies typeof english
