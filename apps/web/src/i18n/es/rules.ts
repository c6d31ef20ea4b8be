import type english from '../en/rules.ts'
import { formats } from '../language/index.ts'

const { num } = formats('es')

export default {
  title: 'Reglas',
  presets: { classic: 'Clásico', tenk: 'TenK', farkle: 'Farkle' },
  preset: 'Variante',
  house: 'Reglas de la casa',
  edit: 'Cambiar las reglas',
  was: (preset, value) => `${preset}: ${value}`,
  yes: 'sí',
  no: 'no',
  off: 'no',
  summary: {
    dice: (n) => `${n} dados`,
    target: (points) => `a ${num(points)}`,
    opening: (points) => `${num(points)} para entrar`,
    fiveOfAKindWins: 'cinco iguales ganan',
    finalRound: 'última ronda',
  },
  combinations: {
    straight: 'Escalera',
    fullHouse: 'Full',
    longStraight: 'Escalera larga',
    threePairs: 'Tres parejas',
    twoTriples: 'Dos tríos',
    fourAndPair: 'Cuatro y pareja',
  },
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
} satisfies typeof english
