import type english from '../en/daily.ts'
import { formats } from '../language.ts'

const { num, count, percent } = formats('es')

export default {
  title: 'La partida del día',
  today: 'La partida de hoy',
  start: {
    aim: (target) => `Llega a ${num(target)}`,
    aimHow: 'En los menos turnos que puedas',
    sameDice: 'Los mismos dados para todos',
    sameDiceWhy: 'Tus decisiones marcan la diferencia',
    once: 'Un intento, de unos tres minutos',
    onceWhy: 'Mañana hay otra partida',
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
  beatPerfect: (n) => `¡${count(n, 'turno', 'turnos')} menos que el juego perfecto!`,
  asPerfect: '¡Tan pocos turnos como el juego perfecto!',
  everyone: {
    title: 'Los turnos de todos',
    first: 'Nadie ha terminado antes que tú',
    finished: (n) => `${count(n, 'jugador ha', 'jugadores han')} terminado`,
    unbeaten: (n) => `De ${num(n)} jugadores, nadie lo hizo mejor`,
    betterThan: (share, n) => `Mejor que el ${percent(share)} de los otros ${num(n)}`,
    orMore: (n) => `${num(n)} turnos o más`,
    bar: (turns, n) => `${turns}: ${count(n, 'jugador', 'jugadores')}`,
    withYou: '(contigo)',
  },
  week: {
    title: 'Tu semana',
    none: 'sin resultado',
    isBest: 'Es tu mejor resultado hasta ahora.',
    best: (n, day) => `Tu récord: ${count(n, 'turno', 'turnos')}, el ${day}`,
  },
  workingOut: 'Jugando estos dados a la perfección…',
  reviewing: 'Revisando tus decisiones…',
  noRecord: 'El servidor ya no guarda las jugadas de esta partida.',
  accuracy: (share) => `${percent(share)} de precisión`,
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
  ownResult: 'Tu resultado',
  nobodyYet: 'Aquí nadie ha jugado todavía',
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
