import type english from '../en/rules.ts'
import { formats } from '../language.ts'

const { num } = formats('es')

export default {
  title: 'Reglas',
  presets: {
    classic: 'Clásica',
    tenk: 'TenK',
    farkle: 'Farkle',
    zilch: 'Zilch',
    tavern: 'Rápida',
    greed: 'Greed',
    zehntausend: 'Zehntausend',
    dixMille: 'Dix mille',
  },
  preset: 'Variante',
  house: 'Reglas de la casa',
  edit: 'Cambiar las reglas',
  off: 'no',
  summary: {
    dice: (n) => `${n} dados`,
    target: (points) => `a ${num(points)}`,
    opening: (points) => `${num(points)} para entrar`,
    fiveOfAKindWins: 'cinco iguales ganan',
    finalRound: 'última ronda',
    exactFinish: 'final exacto',
    takeOver: 'relevo',
    confirmSets: 'tríos por confirmar',
    bustPenalty: (points) => `el tercer fallo cuesta ${num(points)}`,
  },
  combinations: {
    straight: 'Escalera',
    fullHouse: 'Full',
    longStraight: 'Escalera larga',
    threePairs: 'Tres parejas',
    twoTriples: 'Dos tríos',
    fourAndPair: 'Cuatro y pareja',
  },
} satisfies typeof english
