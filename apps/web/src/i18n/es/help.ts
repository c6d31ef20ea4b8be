import type english from '../en/help.ts'
import { formats } from '../language.ts'

const { num, percent } = formats('es')

export default {
  keys: {
    summary:
      '← → señalar · ↑ guardar · ↓ soltar · Intro confirmar · A guardar todo · R tirar · B anotar · ? teclas',
    point: 'Mover el puntero por los dados',
    hold: 'Guardar el dado',
    release: 'Soltar el dado',
    enter: 'Intro',
    confirm: 'Confirmar lo guardado y elegir entre tirar y plantarse',
    toggle: 'Guardar o soltar ese dado',
    keepAll: 'Guardar todo lo que puntúa',
    roll: 'Tirar',
    bank: 'Anotar (plantarse)',
    takeOver: 'Tomar el relevo',
    say: 'Repetir los dados y el marcador',
    backspace: 'Retroceso',
    quit: 'Abandonar, tras S o N',
    list: 'Mostrar estas teclas',
    letters: 'Teclas de letras y números',
  },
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
