import type english from './en.ts'

export default {
  title: 'Jugar en línea',
  looking: 'Buscando a alguien…',
  playing: (count) =>
    count === 0
      ? 'Ahora no juega nadie más'
      : `Ahora ${count === 1 ? 'juega 1 persona' : `juegan ${count} personas`}`,
  noAnswer: 'El servidor no responde. Seguimos intentándolo.',
  crowded: 'Llega mucha gente desde tu red. Seguimos intentándolo.',
  cancel: 'Cancelar',
  game: { title: 'Una partida rápida para dos', note: '30 segundos por jugada' },
  safe: { title: 'Sin nombres ni mensajes', note: 'Solo reacciones y frases hechas' },
  off: {
    title: 'No en este servidor',
    note: 'Aquí las partidas con desconocidos están desactivadas.',
    instead: 'Jugar contra el ordenador',
  },
  rival: {
    label: 'Mientras esperas',
    play: (name) => `Jugar contra el bot ${name}`,
    note: 'Conservas tu puesto, y te avisamos cuando llegue una persona.',
  },
  stillLooking: 'Buscando',
  stop: (state) => `${state} a alguien en línea. Parar`,
  stopped: 'Ya no esperas a nadie en línea.',
  offer: {
    title: 'Alguien quiere jugar',
    note: 'Puedes volver a esta partida desde el inicio.',
    accept: 'Jugar con esta persona',
    seconds: (count) => `${count} s para responder`,
    decline: 'Seguir en esta partida',
  },
  lobby: {
    found: 'Hemos encontrado a alguien',
    you: 'Tú',
    person: 'Una persona en línea',
    waiting: (name) => `Esperando a que ${name} se siente…`,
    starting: 'Empezamos…',
    stoodUp: (name) => `${name} no ha venido. Tienes el primer puesto.`,
    off: 'Esta partida se ha cancelado',
  },
  missed: {
    own: 'Has dejado pasar un turno. Otro más, y pierdes.',
    other: (name) => `${name} ha dejado pasar un turno. Otro más, y ganas.`,
  },
  over: {
    rematch: 'Revancha',
    needsBoth: 'Si la otra persona también quiere',
    startsNow: 'Empieza ya',
    asked: (name) => `Esperando a que ${name} acepte…`,
    wants: (name) => `${name} quiere la revancha`,
    gone: (name) => `${name} se ha ido`,
    another: 'Buscar a otra persona',
    avoid: 'No coincidir más',
    confirmAvoid: (name) => ({
      title: `¿No coincidir nunca más con ${name}?`,
      detail: 'No volverás a jugar con esta persona, bajo ningún nombre. No se le avisa.',
      yes: 'No coincidir más',
    }),
    avoided: (name) => `No volverás a coincidir con ${name}`,
  },
  forget: {
    label: 'Desbloquear a desconocidos',
    ask: {
      title: '¿Desbloquear a todos los desconocidos?',
      detail: 'Podrás volver a coincidir con quienes pediste evitar.',
      yes: 'Desbloquear',
    },
    done: 'Ya puedes coincidir con cualquiera en línea.',
  },
  say: 'Decir algo',
  phrases: {
    goodLuck: '¡Suerte!',
    wellPlayed: '¡Bien jugado!',
    whatAThrow: '¡Qué tirada!',
    badLuck: '¡Mala suerte!',
    oops: '¡Uy!',
    thanks: '¡Gracias!',
    goodGame: '¡Buena partida!',
    oneMore: '¿Otra?',
  },
} satisfies typeof english
