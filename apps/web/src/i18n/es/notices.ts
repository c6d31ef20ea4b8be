import type english from '../en/notices.ts'
import { formats } from '../language.ts'

const { num } = formats('es')

export default {
  latecomer: (name) => `${name} espera para jugar.`,
  later: 'En la próxima',
  stalled: (name) => `${name} lleva un rato sin jugar.`,
  missed: (name) => `${name} ha perdido un turno.`,
  wait: 'Aún no',
  callStandIn: 'Que juegue un bot',
  takeBack: 'Recuperar el sitio',
  allow: 'Permitir',
  refuse: 'Rechazar',
  asking: (name) => `Has pedido el sitio de ${name}. Falta que lo acepten.`,
  withdraw: 'Retirar',
  title: 'Avisos',
  ok: 'Vale',
  leaveIt: 'Dejarlo así',
  request: (name) => `Otro dispositivo pide el sitio de ${name}.`,
  givesOwnSeat: 'Si lo permites, pierdes este sitio y sus puntos.',
  givesSeat: (name) =>
    `Quien lo pide se queda el sitio y sus puntos. Permítelo solo si sabes que es ${name}.`,
  givesHost: 'También pasa a ser el anfitrión.',
  unanswerable: (name) =>
    `Has pedido el sitio de ${name}, pero no está conectado nadie que pueda permitirlo. Pídeles que abran la mesa.`,
  onlyHolder: (name) => `Solo el navegador que tiene el sitio de ${name} puede cederlo.`,
  waysBack: 'Si ya no lo tienes, usa una clave o tu enlace de rescate, o empieza otra partida.',
  enterKey: 'Poner una clave',
  newGame: 'Nueva partida',
  askingHolder: (name) =>
    `Has pedido el sitio de ${name}. Está abierto en otro dispositivo, y solo ese puede permitirlo.`,
  refused: (name) => `Han rechazado tu petición del sitio de ${name}.`,
  requestLapsed: (name) =>
    `El sitio de ${name}, que pediste, se ha dejado o ha pasado a otra persona.`,
  lostSeat: (name) =>
    `El sitio de ${name} se ha dado a otro dispositivo. Tienes un día para recuperarlo.`,
  seatMoved: (name) => `El sitio de ${name} ha pasado a otro dispositivo.`,
  seatGone: (name) => `${name} ya no tiene sitio en esta mesa.`,
  removed: 'El anfitrión te ha quitado de esta mesa. Aún puedes mirar.',
  tooLate: {
    roll: 'Tu tirada llegó tarde y no ha contado.',
    bank: 'Tu anotación llegó tarde y no ha contado.',
  },
  botBanked: (name, points) => `Un bot jugó por ${name} y anotó ${num(points)}.`,
  botLost: (name, points) => `Un bot jugó por ${name}, falló y perdió ${num(points)}.`,
  botScoredNothing: (name) => `Un bot jugó por ${name} y no sumó nada.`,
  botWon: (name) => `Un bot jugó por ${name} y sacó la tirada ganadora.`,
  botTurns: (name, turns, points) =>
    `Un bot jugó ${num(turns)} turnos por ${name} y anotó ${num(points)} en total.`,
  botPenalties: (points) => `Los castigos restaron ${num(points)} puntos.`,
  more: (n) => `+${num(n)} más`,
  soFar: (points) => `Anotado hasta ahora: ${num(points)}.`,
  lostSeatForGame: (name) =>
    `El sitio de ${name} se ha dado a otro dispositivo. Puedes recuperarlo hasta que acabe la partida.`,
} satisfies typeof english
