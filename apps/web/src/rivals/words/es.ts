import type english from './en.ts'

export default {
  rivals: 'Rivales',
  next: 'Siguiente',
  play: (name) => `Jugar contra ${name}`,
  nextUp: (name) => `Siguiente: ${name}`,
  another: 'Elegir otro rival',
  record: (wins, losses) => `victorias: ${wins}, derrotas: ${losses}`,
  several: 'Varios rivales a la vez',
  severalHow: 'Abre una mesa y añade bots',
  habits: {
    timid: 'Anota casi cualquier cosa',
    reckless: 'No sabe cuándo parar',
    easy: 'Guarda todo lo que puntúa',
    sharp: 'Elige bien, para por instinto',
    steady: 'Firme, pero ignora el marcador',
    perfect: 'Juega a la perfección',
  },
} satisfies typeof english
