import type english from '../en/daily.ts'
import { formats } from '../language.ts'

const { num, count, percent } = formats('es')

export default {
  title: 'La partida del día',
  today: 'La partida de hoy',
  home: 'Inicio',
  start: {
    aim: (target) => `Llega a ${num(target)} en los menos turnos que puedas.`,
    sameDice:
      'Hoy todos tienen aquí los mismos dados, así que tus decisiones marcan la diferencia.',
    once: 'Tienes un solo intento, de unos tres minutos. Mañana hay otra partida.',
    learn: '¿Es tu primera vez? Cómo se juega',
    play: 'Jugar',
  },
  noDate: 'Esta dirección no lleva una fecha válida.',
  notPlayed: 'No tienes partida ese día.',
  wrongClock:
    'El servidor no tiene partida para esta fecha. Revisa la fecha y la hora de este dispositivo.',
  turns: (n) => count(n, 'turno', 'turnos'),
  unfinished: 'Sin terminar',
  reached: (score, target) => `Llevabas ${num(score)} de ${num(target)}.`,
  perfect: (n) => `Con estos dados, el juego perfecto necesitó ${count(n, 'turno', 'turnos')}`,
  beatPerfect: 'Tampoco ve venir los dados, y esta vez tu camino salió mejor.',
  workingOut: 'Jugando estos dados a la perfección…',
  reviewing: 'Revisando tus decisiones…',
  noRecord: 'El servidor ya no guarda las jugadas de esta partida.',
  accuracy: (share) => `${percent(share)} de precisión`,
  bestOf: (best, all) => `Decisiones tan buenas como la mejor: ${num(best)} de ${num(all)}`,
  grades: {
    title: 'Tus decisiones, turno a turno',
    best: 'lo mejor',
    slip: 'un desliz',
    costly: 'caro',
  },
  costliest: {
    title: 'Tu decisión más cara',
    rolled: (turn, kept) => `Turno ${turn}: guardaste ${kept} y seguiste tirando.`,
    banked: (turn, kept) => `Turno ${turn}: guardaste ${kept} y anotaste.`,
    cost: (turns) => `De media, eso cuesta ${count(turns, 'turno', 'turnos')}.`,
    tryAgain: 'Otra vez',
  },
  nobodyElse: 'Nadie más de este club tiene resultado ese día.',
  clubsFailed: 'No se han podido cargar los resultados de tus clubes.',
  review: 'Repasar toda la partida',
  checkedTomorrow: 'Los dados se comprobarán mañana, cuando el día haya acabado en todo el mundo.',
  sealed: {
    title: 'No hasta mañana',
    why: 'Es una partida del día, y otros aún pueden jugar sus dados. Hasta que el día acabe en todo el mundo, solo puede verla quien la jugó.',
  },
  share: 'Compartir',
  copied: 'Tu resultado está copiado. No desvela ningún dado.',
} satisfies typeof english
