import type english from '../en/menus.ts'
import { formats } from '../language/index.ts'

const { num } = formats('es')

export default {
  seat: {
    levelHints: {
      easy: 'Juega por intuición, como un principiante.',
      steady: 'Saca el máximo de cada turno, vaya como vaya el marcador.',
      perfect: 'Mira el marcador y juega para ganar.',
    },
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
  },
  menu: {
    sheet: 'Hoja de puntos',
    tv: 'Vista de TV',
    keys: 'Teclas',
    table: 'Esta mesa',
    hostOnly: 'Solo el anfitrión puede cambiar esto.',
    lock: 'Cerrar la mesa',
    lockHint: 'Nadie nuevo puede sentarse ni escribir.',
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
    turn: 'Turno',
    ended: { bank: 'se plantó', bust: 'nada', winningThrow: 'cinco iguales' },
    tally: 'Victorias',
    noTurns: 'Aún no se ha jugado ningún turno.',
  },
  chat: {
    feed: 'En la mesa',
    message: 'Mensaje',
    send: 'Enviar',
    empty: 'Nadie ha dicho nada todavía.',
    muted: 'El chat está silenciado en este dispositivo.',
    show: 'Mostrar el chat',
    showReactions: 'Mostrar reacciones',
  },
  rules: {
    save: 'Jugar con estas reglas',
    less: (field) => `Menos: ${field}`,
    more: (field) => `Más: ${field}`,
    howTo: 'Cómo se juega',
    how: {
      throw: (dice) => `Tira ${dice} dados y guarda al menos uno que puntúe.`,
      choose: 'Luego tira el resto para sumar más, o anota: tu mano se suma a tu total.',
      bust: 'Si en una tirada no puntúa nada, fallas y pierdes la mano.',
      hotDice:
        'Cuando han puntuado todos los dados, puedes tirarlos todos otra vez y conservas la mano.',
      hotDiceMust:
        'Cuando han puntuado todos los dados, debes tirarlos todos otra vez y conservas la mano.',
      opening: (points) => `La primera vez hay que anotar al menos ${num(points)}.`,
      minimum: (points) => `Siempre hay que anotar al menos ${num(points)}.`,
      target: (points) => `Gana quien llegue primero a un total de ${num(points)}.`,
      finalRound: (points) =>
        `Cuando alguien llega a ${num(points)}, los demás tienen un turno más. Gana el total más alto.`,
      figures:
        'TIRADA es lo que guardas ahora, MANO lo que llevas en el turno y TOTAL lo ya anotado.',
    },
    scoring: 'Puntuación',
    oneThrow: 'Las combinaciones solo valen dentro de una tirada.',
    wins: 'gana',
    triple: 'Trío: 100 × la cara',
    ofAKind: { 4: 'Cuatro iguales', 5: 'Cinco iguales', 6: 'Seis iguales' },
    fullHouse: (bonus) => `Full: ${num(bonus)} más`,
    groups: { game: 'La partida', banking: 'Anotar', scoring: 'Puntuación', six: 'Con seis dados' },
    hints: {
      opening: 'Lo mínimo que se anota la primera vez.',
      stopBelowOpening: 'Antes de entrar, puedes renunciar al turno.',
      minimumBank: 'Vale para todos los turnos.',
      mustRollHotDice: 'No se anota cuando han puntuado todos los dados.',
      finalRound: 'Cuando alguien llega a la meta, los demás tienen un turno más.',
    },
  },
} satisfies typeof english
