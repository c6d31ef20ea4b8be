import type english from '../en/people.ts'

export default {
  yourPage: 'Tú y tus dispositivos',
  onThisDevice: 'Personas en este dispositivo',
} satisfies typeof english
