import type english from './en.ts'

export default {
  title: 'Turno de prueba',
  tip: 'Consejo',
  first: {
    title: 'Aquí nada cuenta.',
    text: 'Tira los dados. La partida de verdad aparecerá en cuanto empiece.',
  },
  keep: {
    title: 'Guarda lo que puntúa.',
    text: 'Toca los dados claros. Un 1 vale 100, un 5 vale 50, y un trío también puntúa.',
  },
  more: {
    title: 'Sigue tirando.',
    text: 'Aún no puedes anotar estos puntos, así que tira los demás dados.',
  },
  choose: {
    title: '¿Tirar o anotar?',
    text: 'Anota estos puntos, o tira otra vez y arriésgalos todos.',
  },
  hotDice: {
    title: 'Todos los dados puntúan.',
    text: 'Tíralos todos otra vez y sigue sumando en este turno.',
  },
  bust: {
    title: 'Nada puntúa.',
    text: 'El turno acaba y pierdes sus puntos. Tira para probar otro.',
  },
  banked: {
    title: 'Eso es un turno.',
    text: 'En la partida le tocaría al siguiente. Tira para probar otro.',
  },
} satisfies typeof english
