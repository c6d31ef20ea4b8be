import type english from '../en/help.ts'
import { formats } from '../language.ts'

const { num, percent } = formats('es')

export default {
  keys: {
    summary: 'Pulsa ? para ver las teclas',
    tenkSummary: '← → señalar · ↑ guardar · ↓ soltar · Intro confirmar · ? teclas',
    point: 'Mover el puntero por los dados',
    keep: 'Guardar el dado',
    tenkHold: 'Guardar el dado',
    release: 'Soltar el dado',
    enter: 'Intro',
    confirm: 'Confirmar lo guardado y elegir entre tirar y plantarse. Saltar el turno de un bot',
    toggle: 'Guardar o soltar ese dado',
    roll: 'Tirar',
    bank: 'Anotar (plantarse)',
    takeOver: 'Tomar el relevo',
    backspace: 'Retroceso',
    quit: 'Abandonar, tras S o N',
    list: 'Mostrar estas teclas',
    letters: 'Teclas de letras y números',
    brief: 'Lector de pantalla: solo el resultado de los turnos ajenos',
    browse:
      'Con un lector de pantalla, las teclas necesitan el modo foco: NVDA+Espacio en NVDA, Insert+Z en JAWS, o la navegación rápida desactivada en VoiceOver. En modo exploración, usa los botones: los dados, Tirar, Anotar y los dos siguientes, que dicen los dados y las opciones.',
  },
  paper: { headStart: 'de ventaja' },
  coach: {
    idle: 'Vuelve a preguntar cuando haya dados que elegir.',
    thinking: 'Calculando estas reglas. La primera vez puede tardar unos minutos.',
    thenRoll: 'y tirar',
    thenBank: 'y anotar',
    takeOver: (hand) => `Seguir con ${num(hand)}`,
    best: 'La mejor',
    asGood: 'Igual de buena',
    chance: (share) => `${percent(share, 1)} de ganar`,
    turns: (n) => `faltan ${num(n)} turnos`,
    costsChance: (share) => `cuesta ${percent(share, 1)}`,
    costsTurns: (n) => `cuesta ${num(n)} turnos`,
    exact: 'Exacto, si desde aquí todos juegan a la perfección.',
    estimate: 'Estas cifras son estimaciones.',
    tap: 'Toca una opción para guardar sus dados.',
  },
} satisfies typeof english
