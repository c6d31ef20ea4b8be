import type english from './en.ts'

export default {
  timid: {
    bust: '¡Sabía que era arriesgado!',
    hotDice: '¿Todos? ¿Otra vez? Ay, madre.',
    leads: '¿Yo? ¿Delante? ¡No mires!',
    overtaken: 'Atrás se está más seguro.',
    wins: '¡Miga a miga!',
    loses: 'Al menos fui prudente.',
  },
  reckless: {
    bust: '¡Y lo volvería a hacer!',
    hotDice: '¡Más! ¡Más dados!',
    leads: '¡Abran paso!',
    overtaken: 'Ahora sí que embisto.',
    wins: '¿Quién necesita frenos?',
    loses: 'Tendría que haber tirado más.',
  },
  easy: {
    bust: '¡Todas mis provisiones!',
    hotDice: '¡Mío, mío, todo mío!',
    leads: '¡En lo alto del árbol!',
    overtaken: '¡Eh, esa es mi rama!',
    wins: '¡Hay para todo el invierno!',
    loses: 'Mucho ruido y pocas nueces.',
  },
  sharp: {
    bust: 'Y eso que lo veía claro.',
    hotDice: 'Tal como lo planeé.',
    leads: '¿Me has visto pasar?',
    overtaken: 'Disfrútalo mientras dure.',
    wins: 'Llámalo olfato.',
    loses: 'Me ganas en astucia. Bien jugado.',
  },
  steady: {
    bust: 'Cosas que pasan. Sigamos.',
    hotDice: 'Vaya, qué velocidad.',
    leads: 'Ah, ¿voy delante?',
    overtaken: 'No hay prisa.',
    wins: 'Sin prisa, pero sin pausa.',
    loses: '¿Ya se ha acabado?',
  },
  perfect: {
    bust: 'Aun así, era lo correcto.',
    hotDice: 'Improbable, pero bienvenido.',
    leads: 'Según lo calculado.',
    overtaken: 'Interesante.',
    wins: 'Las probabilidades me favorecían.',
    loses: 'Bien jugado. Lo recordaré.',
  },
} satisfies typeof english
