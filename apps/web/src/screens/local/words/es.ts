import type en from './en.ts'

export default {
  place: 'Partida sin conexión',
  ownDice: 'Este dispositivo tira los dados, así que la partida no cuenta.',
  notKept: 'Este navegador no puede guardar la partida. Si recargas, se perderá.',
  setup: {
    title: 'Un móvil para todos',
    about: 'Si el servidor no responde, este dispositivo tira los dados, y la partida no cuenta.',
    players: 'Jugadores',
    add: 'Añadir jugador',
    remove: (name) => `Quitar a ${name}`,
    resume: 'Volver a la partida en curso',
    start: 'Empezar la partida',
  },
  replace: {
    title: '¿Empezar otra partida?',
    detail: 'Sustituye a la partida sin conexión que está en curso.',
    yes: 'Empezar otra partida',
  },
  over: {
    note: 'Jugada con los dados de este dispositivo. No cuenta.',
    otherGame: 'Otra partida',
  },
  needsPassword: 'El servidor ha vuelto. Empieza aquí tu partida, con su contraseña.',
} satisfies typeof en
