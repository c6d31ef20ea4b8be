import type english from '../en/table.ts'
import { formats } from '../language/index.ts'

const { num, count, percent } = formats('es')

const COUNTS = ['Un', 'Dos', 'Tres', 'Cuatro', 'Cinco', 'Seis']
const FACES = ['unos', 'doses', 'treses', 'cuatros', 'cincos', 'seises']

export default {
  table: {
    scores: 'Marcador',
    dice: 'Dados',
    yourTurn: 'Te toca',
    yourTurnAs: (name) => `Te toca, ${name}`,
    turnOf: (name) => `Turno de ${name}`,
    pose: { roll: 'Tira', hold: 'Guarda', wait: 'Espera' },
    die: (place, face) => `Dado ${place}: ${face}`,
    unthrown: (place) => `Dado ${place}: sin tirar`,
    dieWaits: 'en espera',
    dieIdle: 'no puntúa',
    figures: { roll: 'Tirada', hand: 'Mano', table: 'Total' },
    sameFace: (n, face) => `${COUNTS[n - 1]} ${n > 1 ? FACES[face - 1] : face}`,
    pick: 'Toca los dados que puntúan',
    choosing: 'Eligiendo…',
    released: 'Nada guardado',
    rollOrStand: '¿Tirar o plantarse?',
    toBeat: (score) => `Última ronda · a superar ${num(score)}`,
    secondsLeft: (n) => count(n, 'segundo restante', 'segundos restantes'),
    roll: (n) => `Tirar ${count(n, 'dado', 'dados')}`,
    rollPlain: 'Tirar',
    bustChance: (share) => `${percent(share)} de fallar`,
    holdFirst: 'Guarda antes un dado',
    bank: (points) => `Anotar ${num(points)}`,
    bankPlain: 'Anotar',
    bankTo: (score) => `total ${num(score)}`,
    bankWins: (score) => `${num(score)} y ganas`,
    rollFirst: 'Tira primero',
    belowOpening: (short) => `Faltan ${num(short)} para entrar`,
    belowMinimum: (short) => `Faltan ${num(short)} para anotar`,
    mustRoll: 'Con mano llena hay que tirar',
    noScore: (face) => `Este ${face} no puntúa. Prueba un 1, un 5 o un trío.`,
    waits: 'Ese dado ya está en tu mano.',
    holdOne: 'Guarda al menos un dado que puntúe.',
    stop: {
      title: '¿Plantarse sin puntos?',
      detail: 'Aún no has entrado, así que pierdes esta mano. Seguir tirando solo puede ser mejor.',
      yes: 'Plantarse sin puntos',
    },
    tips: {
      throw: (target) => `Tira los dados. La meta son ${num(target)} puntos.`,
      pick: 'Puntúan los unos, los cincos y los tríos. Guarda al menos uno.',
      open: (opening) => `Sigue: para entrar hacen falta ${num(opening)}.`,
      decide: 'Anota o sigue tirando. Si nada puntúa, pierdes la mano.',
    },
  },
  moment: {
    bust: '¡Nada!',
    hotDice: '¡Mano llena!',
    hotDiceWhy: 'Todos puntuaron y se tiran de nuevo',
    onBoard: '¡En el marcador!',
    finalRound: '¡Última ronda!',
    finalRoundWhy: (score) => `Un turno más para superar ${num(score)}`,
    win: (name) => `Gana ${name}`,
    fiveOfAKind: 'Cinco iguales en una tirada',
  },
  told: {
    started: 'Empieza la partida.',
    holds: (name, faces) => `${name} guarda ${faces}.`,
    throws: (name, faces) => `${name} saca ${faces}.`,
    hand: (hand) => `Mano ${num(hand)}.`,
    score: (score) => `Total ${num(score)}.`,
    bust: (name, lost) => (lost > 0 ? `${name} falla y pierde ${num(lost)}` : `${name} falla`),
    banked: (name, points) => `${name} anota ${num(points)}`,
    stopped: (name) => `${name} se planta sin puntos`,
    quit: (name) => `${name} ha dejado la partida`,
    joined: (name) => `${name} entra en la partida`,
    ended: 'El anfitrión ha terminado la partida',
  },
  over: {
    noWinner: 'No gana nadie',
  },
  keys: {
    summary: '← → señalar · ↑ guardar · ↓ soltar · Intro confirmar · R tirar · B anotar · ? teclas',
  },
  coach: {
    title: 'Consejo',
    on: 'Con consejos',
  },
} satisfies typeof english
