import type english from './en.ts'

export default {
  label: 'Secouer pour lancer',
  hint: 'Un glissement sur le tapis lance aussi les dés.',
  denied: 'Le navigateur n’autorise pas le capteur de mouvement.',
} satisfies typeof english
