import { formats } from '../../../i18n/language.ts'
import type english from './en.ts'

const { num, count, percent } = formats('es')

export default {
  play: 'Jugar contra el ordenador',
  empty: {
    title: 'Todo empieza con una partida',
    note: 'Tras tres partidas verás aquí lo bien que juegas sin contar la suerte, y qué puedes practicar.',
  },
  skill: {
    title: 'Habilidad',
    label: (games) => `Habilidad · últimas ${num(games)} partidas`,
    grades: {
      beginner: 'Inicial',
      casual: 'Media',
      solid: 'Sólida',
      strong: 'Alta',
      expert: 'Experta',
    },
    directions: { better: 'Vas mejorando.', level: 'Te mantienes.', worse: 'Últimamente bajas.' },
    trend: (from, to) => `Regalado por partida: de ${percent(from)} a ${percent(to)}`,
    gives: (cost, margin) =>
      `Tus decisiones regalan un ${percent(cost)}\u00a0±\u00a0${num(margin)} de una victoria por partida. El juego perfecto no regala nada.`,
    between: (lowest, highest) => `Tu habilidad real está entre «${lowest}» y «${highest}».`,
    early: 'Con más partidas será más seguro.',
    sure: 'Tus partidas dejan pocas dudas.',
    toGo: (games) => `${count(games, 'partida más', 'partidas más')} para conocer tu habilidad`,
    counts:
      'La habilidad mide tus decisiones, no tus dados. Una partida cuenta si es de dos y la juegas hasta el final, sin consejos ni ventaja inicial.',
  },
  habits: {
    title: 'Lo que más te cuesta',
    cost: (cost) => `${percent(cost, 1)} de una victoria por partida`,
    practise: 'Practicar',
  },
  tiles: { games: 'Partidas', wins: 'Victorias', bestTurn: 'Mejor turno' },
  accuracy: {
    title: 'Precisión',
    note: 'La parte de tus decisiones reales que fueron tan buenas como la mejor, en todas tus partidas.',
  },
  games: { title: 'Tus partidas', note: 'Cada una con su análisis' },
  link: { title: 'Ya he jugado antes', note: 'Trae tus partidas a este dispositivo' },
  elsewhere: 'Las mismas partidas en el móvil y en el portátil',
  licences: 'Licencias',
  privacy: 'Descarga tus datos o bórralos',
  settings: { title: 'Ajustes', device: 'En este dispositivo', sound: 'Sonido' },
} satisfies typeof english
