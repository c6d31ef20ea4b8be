import type english from '../en/house-rules.ts'
import { formats } from '../language.ts'

const { num, count, percent } = formats('es')

const dice = (n: number) => count(n, 'dado', 'dados')

export default {
  holds: {
    lowStraight: 'Escalera baja',
    highStraight: 'Escalera alta',
    addToSet: 'Añadido al grupo',
    noScore: 'Nada puntúa',
    lastPair: 'Última pareja',
  },
  noScore: (points) => `Nada puntúa, y eso vale ${num(points)}. Guárdalos todos: es mano llena.`,
  lastPair: 'Los dos últimos dados son iguales: no puntúan, pero permiten tirarlos todos.',
  allAgain: 'Mano llena: se tiran todos de nuevo',
  set: (face, points) => `Hay un grupo de ${face} en espera: otro ${face} suma ${num(points)}.`,
  addsNothing: (face) => `Con estas reglas, otro ${face} no añade nada a los que guardas.`,
  confirm: {
    note: 'Hay que confirmar estos dados: vuelve a tirar y puntúa antes de anotar.',
    short: 'Confirma con otra tirada',
  },
  exact: {
    goal: (target) => `${num(target)} justos`,
    toGo: (points) => `faltan ${num(points)}`,
    needed: (points) => `Faltan ${num(points)} justos.`,
    short: (points) => `Faltan ${num(points)} para acabar`,
    die: 'se pasaría de la meta',
    some: (needed) =>
      `Solo faltan ${num(needed)}: no se pueden guardar los dados que se pasen de la meta.`,
    tooMany: (over, target) => `Te pasarías de ${num(target)} por ${num(over)}.`,
    hit: (target) => `Son ${num(target)} justos. Anotar gana la partida.`,
    bust: (target) => `Todo lo que puntúa se pasaría de ${num(target)}: es un fallo.`,
    news: 'se pasa de la meta',
  },
  equalTurns: {
    caption: (score) => `Se acaba la ronda: a superar ${num(score)}`,
    more: (n) =>
      `Los mismos turnos: se termina la ronda, con ${count(n, 'turno', 'turnos')} después de este.`,
    last: 'Los mismos turnos: este es el último de la ronda y de la partida.',
    wins: 'Los mismos turnos: la ronda está completa, así que no habrá otra.',
  },
  busts: {
    inARow: (n) => (n === 1 ? '1 fallo' : `${n} fallos seguidos`),
    next: (cost) => `el próximo −${num(cost)}`,
    blank: (cost) => `fallo con todos los dados −${num(cost)}`,
  },
  about: (name) => ({
    warning: (cost) => `Un tercer fallo seguido le cuesta ${num(cost)} a ${name}.`,
    blankWarning: (cost) =>
      `Una tirada de todos los dados sin puntos le cuesta ${num(cost)} a ${name}.`,
    paid: (why, points) => `${why}: ${name} pierde ${num(points)} de su total.`,
    unpaid: (why) => `${why}, pero ${name} no tiene puntos que perder.`,
    offBoard: `${name} tiene que volver a entrar.`,
    offer: (hand, n, bust) =>
      `${name} puede seguir desde ${num(hand)} con ${dice(n)} (${percent(bust)} de fallar), o empezar de 0.`,
    tookAndWon: `${name} tomó el relevo y sacó la tirada ganadora.`,
    tookOver: (hand) => `${name} tomó el relevo con ${num(hand)}.`,
  }),
  you: {
    warning: (cost) => `Un tercer fallo seguido te cuesta ${num(cost)}.`,
    blankWarning: (cost) => `Una tirada de todos los dados sin puntos te cuesta ${num(cost)}.`,
    paid: (why, points) => `${why}: pierdes ${num(points)} de tu total.`,
    unpaid: (why) => `${why}, pero no tienes puntos que perder.`,
    offBoard: 'Tienes que volver a entrar.',
    offer: (hand, n, bust) =>
      `Puedes seguir desde ${num(hand)} con ${dice(n)} (${percent(bust)} de fallar), o empezar de 0.`,
    tookAndWon: 'Tomaste el relevo y sacaste la tirada ganadora.',
    tookOver: (hand) => `Tomaste el relevo con ${num(hand)}.`,
  },
  penalty: {
    title: (points) => `¡Castigo! −${num(points)}`,
    third: 'Tercer fallo seguido',
    blank: 'Ningún dado puntúa',
    both: 'Tercer fallo seguido, y ningún dado puntúa',
    news: (points) => `castigo de ${num(points)}`,
  },
  offer: {
    tray: 'Relevo',
    risk: 'Solo arriesga este turno.',
    penalty: (cost) => `Un fallo puede costar además ${num(cost)}.`,
    keys: 'T toma el relevo y R tira todos los dados.',
    take: (hand) => `Seguir con ${num(hand)}`,
    dice,
    decline: 'de 0',
  },
} satisfies typeof english
