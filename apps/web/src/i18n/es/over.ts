import type english from '../en/over.ts'
import { formats } from '../language.ts'

const { num, count } = formats('es')

export default {
  over: {
    inTurns: (score, turns) => `${num(score)} en ${count(turns, 'turno', 'turnos')}`,
    away: 'ausente',
    noWin: (name) => `Jugó la mayoría de los turnos de ${name}, así que no gana nadie.`,
    standings: 'Clasificación',
    rematch: 'Revancha',
    points: (score) => count(score, 'punto', 'puntos'),
  },
  scoreSheet: {
    turn: 'Turno',
    total: 'Total',
    ended: { stop: 'se plantó', bust: 'nada', winningThrow: 'cinco iguales' },
    noTurns: 'Aún no se ha jugado ningún turno.',
    loading: 'Cargando los turnos anteriores…',
    earlier: 'Mostrar turnos anteriores',
    more: 'Más jugadores',
    before: 'Jugadores a la izquierda',
    after: 'Jugadores a la derecha',
    tookOver: 'heredó',
    penalty: (points) => `castigo −${num(points)}`,
  },
  night: {
    round: (n) => `Ronda ${n}`,
    starts: 'La partida empieza cuando estén todos, o al cabo de un minuto.',
    onward: 'A la noche del club',
    inSeconds: (n) => `automáticamente en ${n} s`,
    stay: 'Quedarme aquí',
    elsewhere: 'No tienes sitio en esta mesa.',
  },
  daily: {
    turn: (n) => `Turno ${num(n)}`,
    quit: {
      title: '¿Abandonar la partida del día?',
      detail: 'Termina sin resultado y no se puede volver a empezar.',
      yes: 'Abandonar',
    },
  },
} satisfies typeof english
