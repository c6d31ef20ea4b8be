import type { default as english, Side } from '../en/reasons.ts'
import { formats } from '../language.ts'

const { num, count, percent } = formats('es')

const odds = ({ dice, bust }: Side) =>
  `Con ${count(dice, 'dado', 'dados')} se falla el ${percent(bust)} de las veces`
const withDice = ({ dice, hand }: Side) =>
  `${count(dice, 'dado', 'dados')} con ${num(hand)} en la mano`
const doing = (side: Side) =>
  side.then === 'roll' ? `tirar ${withDice(side)}` : `anotar ${num(side.hand)}`
const brings = (mean: number, only = '') =>
  mean > 0 ? `${only}da ${num(mean)}` : mean < 0 ? `te quita ${num(-mean)}` : 'no da nada'
const risk = ({ dice, bust, hand }: Side) =>
  `tiras ${dice}, fallas el ${percent(bust)} de las veces, y hay ${num(hand)} en juego`

export default {
  only: 'No hay otra opción, porque aún no puedes anotar.',
  sameMove: 'Aquí, tirar y anotar valen casi lo mismo.',
  sameDice: 'Casi no importa cuál de las dos elijas.',
  atStake: (roll) => `${odds(roll)}, y hay ${num(roll.hand)} en juego.`,
  withFewer: (roll) => `Incluso si guardas menos dados y ${risk(roll)}.`,
  withOthers: (roll) => `Si guardas otros dados y ${risk(roll)}.`,
  penalty: (cost) => `Un fallo te quitaría además ${num(cost)} puntos.`,
  wins: (hand) => `Anotar ${num(hand)} gana la partida.`,
  loses: (total, lead) => `Es tu último turno. Quedarte en ${num(total)} no supera ${num(lead)}.`,
  chase: (needed, roll) =>
    `Es tu último turno, y hacen falta ${num(needed)} para ir en cabeza. Tu mejor opción es tirar ${withDice(roll)}.`,
  points: {
    roll: (mean, hand) => `Seguir tirando da ${num(mean)} de media, más que anotar ${num(hand)}.`,
    bank: (mean, hand) =>
      `Seguir tirando ${brings(mean, 'solo ')} de media, así que anota ${num(hand)}.`,
    keepFewer: (dice) => `Guarda menos dados, para poder tirar ${dice}.`,
    thisRoll: (roll) =>
      `Tirar ${withDice(roll)} falla el ${percent(roll.bust)} de las veces y ${brings(roll.mean)} de media.`,
    thatRoll: (roll) =>
      `Tirar ${withDice(roll)} falla el ${percent(roll.bust)} de las veces y ${brings(roll.mean, 'solo ')}.`,
    holdMore: (roll, less) =>
      `Tiras ${count(roll.dice, 'dado', 'dados')} de todos modos, así que mejor con ${num(roll.hand)} en la mano que con ${num(less)}.`,
    bankMore: (more, less) =>
      `Si te plantas, llévate los puntos: puedes anotar ${num(more)} en vez de ${num(less)}.`,
  },
  compared: {
    odds: (roll) => `${odds(roll)}.`,
    more: (side, than) => `Solo por los puntos, ${doing(side)} es mejor que ${doing(than)}.`,
    same: (side, as) => `Solo por los puntos, da igual ${doing(side)} que ${doing(as)}.`,
  },
  but: {
    behind: (total, lead) =>
      `Pero al anotar te quedas en ${num(total)} contra ${num(lead)}, así que debes arriesgar más.`,
    ahead: (total, lead) =>
      `Pero al anotar te pones en ${num(total)} contra ${num(lead)}, así que puedes arriesgar menos.`,
    lead: (total) =>
      `Pero aún pueden superar ${num(total)} en la última ronda, y más ventaja merece el riesgo.`,
    threat: (toGo) =>
      `Pero a un rival solo le faltan ${num(toGo)} para la meta, así que debes arriesgar más.`,
    nearly: (toGo) =>
      `Pero si anotas solo te faltarán ${num(toGo)} para la meta, así que la seguridad cuenta más que sumar de sobra.`,
    short: (toGo) =>
      `Pero si anotas aún te faltarán ${num(toGo)} para la meta, y si sigues tirando puedes llegar en este turno.`,
    exact: (toGo) =>
      `Pero necesitas exactamente ${num(toGo)}, así que lo que te dejes cuenta más que los puntos.`,
    opening: 'Pero aún no estás en el marcador, y entrar hace más fáciles los demás turnos.',
    streak: 'Pero un fallo te acercaría al castigo por tres seguidos.',
    offer: ({ hand, dice }) =>
      `Pero tras anotar, el siguiente podría seguir desde ${num(hand)} con ${count(dice, 'dado', 'dados')}.`,
    scores: (best) => `Pero con este marcador, ${doing(best)} gana más veces.`,
    sooner: (best) => `Pero con tus puntos, ${doing(best)} te lleva antes a la meta.`,
  },
} satisfies typeof english
