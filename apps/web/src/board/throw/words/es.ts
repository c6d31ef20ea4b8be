import type english from './en.ts'

export default {
  label: 'Agitar para tirar',
  hint: 'Deslizar el dedo por el tapete también tira.',
  denied: 'El navegador no permite el sensor de movimiento.',
} satisfies typeof english
