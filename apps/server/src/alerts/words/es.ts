import type english from './en.ts'

export default {
  yourTurn: 'Te toca',
  turnOf: (name) => `Te toca, ${name}`,
  table: (code) => `Mesa ${code}`,
  against: (names) => `Contra ${new Intl.ListFormat('es').format(names)}`,
  banked: (name, points) => `${name} anotó ${points.toLocaleString('es')}`,
  bust: (name) => `${name} falló`,
  timeLeft: (hours) => `Dentro de ${hours} h, más o menos, un bot jugará este turno por ti`,
  youWon: '¡Ganas tú!',
  won: (name) => `Gana ${name}`,
  ended: 'Se ha puesto fin a la partida',
  seatAsked: 'Alguien pide tu sitio',
  answer: 'Abre la mesa para responder',
  seatTaken: 'Alguien ha ocupado tu sitio',
  takeBack: 'Abre la mesa para recuperarlo',
  opened: (name) => `${name} ha abierto una mesa`,
  tableOpen: 'Hay una mesa abierta',
  night: 'La noche del club está abierta. ¿Te apuntas?',
  round: (round) => `Ronda ${round}: tu mesa está lista`,
  testTitle: 'Los avisos funcionan',
  testBody: 'Así sabrás que te toca.',
} satisfies typeof english
