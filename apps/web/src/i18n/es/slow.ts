import type english from '../en/slow.ts'
import { formats } from '../language.ts'

const { num } = formats('es')

export default {
  pace: 'Ritmo',
  live: 'En directo',
  slow: 'Durante días',
  liveHint: 'Todos juegan a la vez.',
  slowHint: 'Cada cual juega su turno cuando le viene bien.',
  turnTime: 'Tiempo por turno',
  turnTimeHint: 'Si se agota, un bot juega solo ese turno.',
  noLimit: 'Sin límite',
  takes: (turns, time) =>
    `Unos ${num(turns)} turnos cada uno: ${time} si todos juegan una vez al día.`,
  atWorst: (time) => `Si cada turno agota su tiempo, ${time}.`,
  lower: (target) => `Mejor jugar a ${num(target)}`,
  left: (time) => `queda: ${time}`,
  resting: 'en pausa',
  restsUntil: (day) => `en pausa, termina el ${day}`,
  endsOn: (day) => `termina el ${day} si nadie juega`,
  restingWhy: 'Todos se saltaron su último turno. La partida espera a que vuelva alguien.',
  missed: 'perdió un turno',
  mayLeave: 'Puedes cerrar esta página. La partida espera.',
  next: 'Siguiente partida',
  nextAt: (table) => `Te toca: ${table}`,
  nextFailed: 'No se han podido consultar tus otras partidas.',
  nudge: (name) => `Avisar a ${name}`,
  nudgeWhy: (name) =>
    `A ${name} no le llegan los avisos. Envía esto con tu aplicación de mensajes.`,
  nudgeText: (name) => `¡${name}, te toca en nuestra partida de 10.000!`,
  share: 'Compartir el mensaje',
  copy: 'Copiar el mensaje',
  copied: 'Mensaje copiado.',
  copyByHand: 'El mensaje está seleccionado: cópialo desde ahí.',
  meanwhile: 'Mientras no estabas',
  lastGame: (result: string) => `Última partida: ${result}`,
  lastGameOver: 'La última partida ha terminado',
  byBot: 'jugado por un bot',
} satisfies typeof english
