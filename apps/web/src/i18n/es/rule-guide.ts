import type english from '../en/rule-guide.ts'
import { formats } from '../language/index.ts'

const { num } = formats('es')

export default {
  save: 'Jugar con estas reglas',
  less: (field) => `Menos: ${field}`,
  more: (field) => `Más: ${field}`,
  howTo: 'Cómo se juega',
  how: {
    throw: (dice) => `Tira ${dice} dados y guarda al menos uno que puntúe.`,
    choose:
      'Luego tira el resto para sumar más, o anota: los puntos del turno se suman a los tuyos.',
    bust: 'Si en una tirada no puntúa nada, fallas y pierdes los puntos del turno.',
    tenkFigures:
      'TIRADA es lo que guardas ahora, MANO lo que llevas en el turno y TOTAL lo ya anotado.',
  },
  scoring: 'Puntuación',
  oneThrow: 'Las combinaciones solo valen dentro de una tirada.',
  wins: 'gana',
  triple: 'Trío: 100 × la cara',
  ofAKind: { 4: 'Cuatro iguales', 5: 'Cinco iguales', 6: 'Seis iguales' },
  groups: { game: 'La partida', banking: 'Anotar', scoring: 'Puntuación', six: 'Con seis dados' },
  was: (preset, value) => `${preset}: ${value}`,
  yes: 'sí',
  no: 'no',
  fields: {
    dice: 'Número de dados',
    target: 'Puntos para ganar',
    opening: 'Puntos para entrar',
    stopBelowOpening: 'Se permite plantarse sin puntos',
    minimumBank: 'Mínimo para anotar',
    tripleOnes: 'Tres unos',
    extraOfAKind: 'Más de tres iguales',
    fiveOfAKindWins: 'Cinco iguales ganan al instante',
    straight: 'Escalera',
    fullHouseBonus: 'Premio por full',
    longStraight: 'Escalera larga',
    threePairs: 'Tres parejas',
    twoTriples: 'Dos tríos',
    fourAndPair: 'Cuatro y pareja',
    mustRollHotDice: 'Con mano llena hay que tirar',
    finalRound: 'Última ronda',
  },
  options: {
    extraOfAKind: {
      flat: 'Los dados de más no suman',
      singles: 'Los unos y cincos de más cuentan sueltos',
      add: 'Cada dado de más suma otra vez el trío',
      double: 'Cada dado de más lo duplica',
      fixed: '1000, 2000 y 3000',
    },
  },
  hints: {
    opening: 'Lo mínimo que se anota la primera vez.',
    stopBelowOpening: 'Antes de entrar, puedes renunciar al turno.',
    minimumBank: 'Vale para todos los turnos.',
    mustRollHotDice: 'No se anota cuando han puntuado todos los dados.',
    finalRound: 'Cuando alguien llega a la meta, los demás tienen un turno más.',
  },
  whenOn: {
    target: (points) => `La meta es un total de ${num(points)}.`,
    opening: (points) => `La primera vez hay que anotar al menos ${num(points)}.`,
    minimumBank: (points) => `Siempre hay que anotar al menos ${num(points)}.`,
    mustRollHotDice:
      'Cuando han puntuado todos los dados, debes tirarlos todos otra vez y seguir sumando.',
    finalRound:
      'Cuando alguien llega a la meta, los demás tienen un turno más. Gana el total más alto.',
  },
  whenOff: {
    mustRollHotDice:
      'Cuando han puntuado todos los dados, puedes tirarlos todos otra vez y seguir sumando.',
    finalRound: 'Gana quien llegue primero a la meta.',
  },
  examples: {
    fullHouseBonus: (bonus) => `Full: ${num(bonus)} más`,
  },
  choose: 'Elegir las reglas',
  about: {
    classic: '5 dados · cinco iguales ganan al instante',
    tenk: '5 dados · 500 para entrar · puntuación sencilla',
    farkle: '6 dados · el juego de caja, con última ronda',
  },
  makeOwn: 'Crear tus reglas',
  editHouse: 'Editar',
  basedOn: (preset) => `A partir de ${preset}`,
  keptAtMost: (n) =>
    `Este dispositivo guarda ${n} juegos de reglas de la casa. Uno nuevo sustituye al último de esta lista.`,
  range: (min, max) => `de ${num(min)} a ${num(max)}`,
  faults: {
    unreadable: 'Eso no es un número de puntos. Escríbelo en cifras.',
    range: (min, max) => `Debe estar entre ${num(min)} y ${num(max)}.`,
    step: (step) => `Los puntos van en pasos de ${num(step)}.`,
  },
  use: (points) => `Usar ${num(points)}`,
  turnOff: 'Desactivar',
} satisfies typeof english
