import type english from '../en/menus.ts'

export default {
  seat: {
    levelHints: {
      easy: 'Juega por intuición, como un principiante.',
      steady: 'Saca el máximo de cada turno, vaya como vaya el marcador.',
      perfect:
        'Mira el marcador y juega para ganar. Uno contra uno es exacto, una vez calculadas las reglas. Con más jugadores, o con relevo, juega por estimación.',
    },
    perfectLimits:
      'El bot perfecto solo juega de forma exacta uno contra uno, cuando el servidor ha calculado estas reglas. Eso puede tardar minutos, y con algunas reglas nunca se logra. Hasta entonces juega por estimación, como siempre con tres o más jugadores o cuando se puede tomar el relevo.',
    addBot: 'Añadir un bot',
    addHere: 'Añadir un jugador en este dispositivo',
    name: 'Nombre',
    add: 'Añadir',
    rename: 'Cambiar el nombre',
    earlier: 'Jugar antes',
    later: 'Jugar después',
    place: (n, of) => `Sitio ${n} de ${of}`,
    makeHost: 'Hacer anfitrión',
    rest: 'Que un bot juegue por mí',
    move: 'Pasar a otro dispositivo',
    moveHow: (minutes) =>
      `Abre este enlace en el otro dispositivo. Vale una vez, durante ${minutes} minutos, y da tu sitio a quien lo abra.`,
    askHow: '¿Jugabas en otro navegador? Pide tu sitio y la mesa podrá aceptarlo.',
    askNone: 'Ningún otro dispositivo tiene sitio aquí.',
    askFor: (name) => `Soy ${name}`,
    makingLink: 'Creando el enlace…',
    level: 'Nivel',
  },
  menu: {
    sheet: 'Hoja de puntos',
    tv: 'Vista de TV',
    keys: 'Teclas',
    table: 'Esta mesa',
    hostOnly: 'Solo el anfitrión puede cambiar esto.',
    lock: 'Cerrar la mesa',
    coachHint: 'Cualquiera puede pedir la mejor jugada.',
    clockHint: 'Si se agota, un bot termina el turno.',
    device: 'Este dispositivo',
    sound: 'Sonido',
    quit: 'Abandonar',
    end: {
      title: '¿Terminar la partida?',
      detail: 'Termina para todos y no gana nadie.',
      yes: 'Terminar la partida',
    },
    saving: 'Guardando…',
    tvLocalOnly: 'Este enlace solo funciona en este equipo.',
  },
  chat: {
    feed: 'En la mesa',
    message: 'Mensaje',
    send: 'Enviar',
    empty: 'Nadie ha dicho nada todavía.',
    muted: 'El chat está silenciado en este dispositivo.',
    show: 'Mostrar el chat',
    showReactions: 'Mostrar reacciones',
    sending: 'enviando…',
    from: 'De',
    backlog: 'Tus mensajes anteriores aún están en camino.',
  },
} satisfies typeof english
