import type english from '../en/people.ts'

export default {
  yourPage: 'Vous et vos appareils',
  onThisDevice: 'Personnes sur cet appareil',
} satisfies typeof english
