import type english from '../en/history.ts'
import { formats } from '../language.ts'

const { num, count, list } = formats('es')

export default {
  home: {
    tables: 'Tus mesas',
    yourTurn: 'Te toca',
    against: (names) => `Contra ${list(names)}`,
    table: (code) => `Mesa ${code}`,
    turnOf: (name) => `Le toca a ${name}`,
    waited: (span) => `desde hace ${span}`,
    left: (span) => `plazo: ${span}`,
    banked: (name, points) => `${name} anotó ${num(points)}`,
    bust: (name) => `${name} falló`,
    ready: 'Lista para empezar',
    start: 'Empezar',
    resting: (day) => `En pausa · termina el ${day}`,
    joined: (names) => `${names.length > 1 ? 'Han' : 'Ha'} llegado ${list(names)}`,
    allTables: (n) => `Todas tus mesas (${num(n)})`,
    tidy: 'Guardar mesas',
    putAway: 'Guardar',
    bringBack: 'Recuperar',
    putAwayWhy: 'En una mesa guardada conservas tu sitio. Vuelve cuando te toque de nuevo en ella.',
    todayDone: (turns) => `Terminada en ${count(turns, 'turno', 'turnos')}`,
    invited: 'Te han invitado a este club',
    night: 'La noche del club está en marcha',
  },
  recovery: {
    why: 'Por si pierdes este dispositivo',
    make: 'Crear un enlace de rescate',
    decline: 'No, gracias',
  },
  games: {
    list: 'Partidas',
    none: 'Aún no ha terminado ninguna partida.',
    earlier: 'Partidas anteriores',
    won: (name) => `Ganó ${name}`,
    youWon: 'Ganaste',
    away: (names) => `Un suplente jugó la mayoría de los turnos por ${list(names)}`,
    standInWon: (name) => `Ganó el suplente de ${name}`,
    noWinner: 'Terminó sin ganador',
    alone: 'Una partida en solitario',
    daily: 'Partida del día',
    unfinished: 'Sin terminar',
    give: 'Jugó otra persona',
    giveAsk: (name) => `¿Quién jugó como ${name}?`,
    giveWhy: 'La partida contará para esa persona, en sus cifras y sus clubes.',
    playedBy: (name) => `Jugada por ${name}`,
    realDice: 'dados de verdad',
  },
} satisfies typeof english
