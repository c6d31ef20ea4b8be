import type english from './en.ts'
import { formats } from '../../i18n/language.ts'

const { num, count, list } = formats('es')

export default {
  you: 'Tú',
  rival: 'Rival',
  rivalNumber: (n) => `Rival ${n}`,
  offered: (hand, dice) =>
    `Puedes seguir desde ${num(hand)} con ${count(dice, 'dado', 'dados')}, o empezar de 0.`,
  brokenLink: 'Este enlace está incompleto o dañado, y su posición no se puede mostrar.',
  habits: {
    keepsTooMany: 'Guardar demasiados dados',
    keepsTooFew: 'Dejar puntos en la mesa',
    banksEarly: 'Anotar demasiado pronto',
    rollsTooLong: 'Tirar demasiado tiempo',
  },
  puzzle: {
    title: 'Problema',
    making: 'Buscando un problema…',
    none: 'No se encontró ningún problema con estas reglas. Elige otras.',
    level: (level, of) => `Nivel ${level} de ${of}`,
    fresh: 'Una posición nueva',
    fromGame: 'De una partida real',
    fromOwnGame: 'De una partida tuya',
    ask: '¿Tirar o anotar?',
    askOffer: '¿Tomar el relevo?',
    right: 'Bien visto.',
    wrong: (best) => `No del todo. Mejor: ${best}.`,
    keep: (faces, only) =>
      `guardar ${only ? 'solo ' : ''}${faces.length === 1 ? 'el ' : ''}${list(faces.map(num))}`,
    andRoll: (keep, dice) => `${keep}, y tirar ${count(dice, 'dado', 'dados')}`,
    andBank: (keep, points) => `${keep}, y anotar ${num(points)}`,
    afresh: 'empezar de 0',
    analyse: 'Analizar',
    next: 'Siguiente',
  },
  analysis: {
    title: 'Análisis',
    change: 'Cambiar la posición',
    hand: 'Guardado ya',
    fewer: 'Un rival menos',
    more: 'Un rival más',
    thrown: 'La tirada',
    add: (face) => `+${face}: añadir un ${face}`,
    remove: (face) => `Quitar un ${face}`,
    clear: 'Borrar',
    full: (dice) => `Ya están los ${dice} dados. Toca uno para quitarlo.`,
    busts: (name) => `Fallos seguidos: ${name}`,
    starter: 'Quién empezó',
    set: 'Iguales ya guardados',
    offerDice: 'Dados del relevo',
    offerHand: 'Puntos del relevo',
    none: 'Ninguno',
  },
  problems: {
    notPoints: 'Los puntos deben ser números enteros de 0 a 1.000.000.',
    notSteps: 'Eso no puede darse: los puntos van siempre de 50 en 50.',
    noThrow: 'Aún no se ha tirado nada. Añade los dados de una tirada para ver sus opciones.',
    bust: 'Esta tirada es un fallo, así que no hay nada que elegir.',
    winningThrow: 'Con estas reglas, cinco iguales ganan al instante: no hay nada que elegir.',
    otherRules: 'Eso no puede darse: los iguales o el relevo no encajan con estos dados y reglas.',
    noOffer: 'Eso no puede darse: quien tiene 0 no puede tomar el relevo.',
    tooManyDice: (dice) => `Eso no puede darse: estas reglas solo tienen ${dice} dados.`,
    over: (target) =>
      `Eso no puede darse: alguien ha llegado a ${num(target)} y la partida habría terminado.`,
    pastTarget: (target) =>
      `Eso no puede darse: tus puntos y este turno no pueden pasar de ${num(target)}.`,
    hand: (hand, dice, nearest) =>
      `Eso no puede darse: ningún turno lleva ${num(hand)} con ${count(dice, 'dado', 'dados')} por tirar. Lo más cercano: ${list(nearest.map(num))}.`,
    handWithSet: (hand, dice, nearest) =>
      `Eso no puede darse: ningún turno lleva esos iguales y ${num(hand)} en total, con ${count(dice, 'dado', 'dados')} por tirar. Lo más cercano: ${list(nearest.map(num))}.`,
  },
} satisfies typeof english
