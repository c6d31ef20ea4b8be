import type english from './en.ts'

export default {
  habits: {
    timid: 'Anota casi cualquier cosa',
    reckless: 'No sabe cuándo parar',
    easy: 'Guarda todo lo que puntúa',
    sharp: 'Elige bien, para por instinto',
    steady: 'Firme, pero ignora el marcador',
    perfect: 'Juega a la perfección',
  },
} satisfies typeof english
