import type { Messages } from './en.ts'

export default {
  home: {
    description:
      'Juega al Farkle online, el juego de dados Diez mil: con hasta nueve amigos o contra la máquina. Gratis, sin cuenta y sin anuncios.',
    needsScript: 'Para tirar los dados hace falta JavaScript. Para leer las reglas, no.',
  },
  all: {
    title: 'Reglas del Farkle y sus variantes',
    description:
      'El Farkle, o Diez mil, se juega de muchas maneras. Aquí están las reglas de cada una, con su tabla de puntos.',
  },
  rules: {
    heading: (name) => `${name}: reglas`,
    title: (name) => `${name}: reglas y puntuación · juego de dados 10.000`,
    description: (name, summary) =>
      `${name}: reglas y tabla de puntos. ${summary}. Aprende a jugar y juega al Farkle online, gratis.`,
    others: 'Otras variantes',
  },
  about: 'Quién gestiona este servidor',
} satisfies Messages
