import type english from '../en/people.ts'

export default {
  yourPage: 'Du und deine Geräte',
  onThisDevice: 'Personen an diesem Gerät',
} satisfies typeof english
