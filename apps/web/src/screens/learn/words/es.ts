import { formats } from '../../../i18n/language.ts'
import type english from './en.ts'

const { num, count } = formats('es')

export default {
  start: 'El juego',
  improve: 'Jugar mejor',
  otherRules: 'Otras reglas',
  rows: {
    lesson: { title: 'Cómo se juega', note: 'Aprende jugando, en unos pocos turnos' },
    rules: { title: 'Las reglas', note: 'Qué puntúa y cómo va un turno' },
    fair: { title: '¿Son justos los dados?', note: 'Cómo comprueba tu navegador cada tirada' },
    chart: { title: '¿Tirar o anotar?', note: 'Una tabla para tus reglas, lista para imprimir' },
    puzzles: { title: 'Problemas', note: 'Encuentra la mejor decisión' },
    analysis: { title: 'Análisis', note: 'Plantea una posición y ve cada opción ordenada' },
  },
  chart: {
    how: 'Guarda tus dados y busca la fila de los que tirarías después. Anota en cuanto el turno tenga esos puntos. Con menos, tira.',
    dice: 'Por tirar',
    bankFrom: 'Anota desde',
    behind: 'Muy atrás',
    ahead: 'Muy delante',
    count: (dice) => count(dice, 'dado', 'dados'),
    risk: (share) => `${share} de riesgo`,
    roll: 'Tira',
    assumes: 'Lo que se da por hecho',
    forPoints:
      'La cifra grande da más puntos por turno, si después guardas también los mejores dados. «Tira» significa seguir hasta poder alcanzar la meta.',
    byScores: (low, high) =>
      `Muy atrás es ${num(low)} contra ${num(high)} de un solo rival, y muy delante, al revés. Estas cifras buscan ganar, y son estimaciones.`,
    opening: (points) => `Ya tienes puntos. Para anotar por primera vez necesitas ${num(points)}.`,
    sets: 'No tienes ningún trío pendiente de ampliar o confirmar.',
    leftOut: 'La cifra grande no tiene en cuenta las penalizaciones ni el relevo.',
    ending:
      'Cerca del final, el marcador importa más que esta tabla. Sigue tirando si un rival está a punto de ganar.',
    print: 'Imprimir',
  },
} satisfies typeof english
