import type { default as english, Side } from '../en/reasons.ts'
import { formats } from '../language.ts'

const { num, count, percent } = formats('de')

const odds = ({ dice, bust }: Side) =>
  `Mit ${count(dice, 'Würfel', 'Würfeln')} gibt es zu ${percent(bust)} einen Fehlwurf`
const withDice = ({ dice, hand }: Side) =>
  `mit ${count(dice, 'Würfel', 'Würfeln')} und ${num(hand)} Punkten`
const doing = (side: Side) =>
  side.then === 'roll' ? `${withDice(side)} würfelst` : `${num(side.hand)} sicherst`
const brings = (mean: number, only = '') =>
  mean < 0
    ? `kostet im Schnitt ${num(-mean)}`
    : `bringt im Schnitt ${mean > 0 ? only + num(mean) : 'nichts'}`
const risk = ({ dice, bust, hand }: Side) =>
  `mit ${count(dice, 'Würfel', 'Würfeln')} weitermachst, gibt es zu ${percent(bust)} einen Fehlwurf, und ${num(hand)} stehen auf dem Spiel`

export default {
  only: 'Es gibt keine andere Wahl, denn du kannst noch nicht sichern.',
  sameMove: 'Würfeln und Sichern sind hier etwa gleich gut.',
  sameDice: 'Es macht kaum einen Unterschied, was von beidem du wählst.',
  atStake: (roll) => `${odds(roll)}, und ${num(roll.hand)} stehen auf dem Spiel.`,
  withFewer: (roll) => `Auch wenn du weniger behältst und ${risk(roll)}.`,
  withOthers: (roll) => `Wenn du andere behältst und ${risk(roll)}.`,
  penalty: (cost) => `Ein Fehlwurf kostet dich außerdem ${num(cost)} Punkte.`,
  wins: (hand) => `Wenn du ${num(hand)} sicherst, gewinnst du.`,
  loses: (total, lead) =>
    `Das ist dein letzter Zug. Mit ${num(total)} schlägst du ${num(lead)} nicht.`,
  chase: (needed, roll) =>
    `Das ist dein letzter Zug, und für die Führung muss er ${num(needed)} bringen. Die beste Chance hast du ${withDice(roll)}.`,
  points: {
    roll: (mean, hand) =>
      `Weiterwürfeln bringt im Schnitt ${num(mean)}, also mehr, als ${num(hand)} zu sichern.`,
    bank: (mean, hand) => `Weiterwürfeln ${brings(mean, 'nur ')}, also sichere ${num(hand)}.`,
    keepFewer: (dice) => `Behalte weniger, damit du ${dice} Würfel zum Werfen hast.`,
    thisRoll: (roll) =>
      `Ein Wurf ${withDice(roll)} geht zu ${percent(roll.bust)} daneben und ${brings(roll.mean)}.`,
    thatRoll: (roll) =>
      `Einer ${withDice(roll)} geht zu ${percent(roll.bust)} daneben und ${brings(roll.mean, 'nur ')}.`,
    holdMore: (roll, less) =>
      `Du wirfst so oder so ${roll.dice} Würfel, also lieber mit ${num(roll.hand)} Punkten als nur mit ${num(less)}.`,
    bankMore: (more, less) =>
      `Wenn du aufhörst, nimm die Punkte mit: Du kannst ${num(more)} sichern statt nur ${num(less)}.`,
  },
  compared: {
    odds: (roll) => `${odds(roll)}.`,
    more: (side, than) =>
      `Im Schnitt holst du mehr, wenn du ${doing(side)}, als wenn du ${doing(than)}.`,
    same: (side, as) => `Im Schnitt holst du gleich viel, ob du ${doing(side)} oder ${doing(as)}.`,
  },
  but: {
    behind: (total, lead) =>
      `Aber nach dem Sichern steht es erst ${num(total)} zu ${num(lead)}, also musst du mehr wagen.`,
    ahead: (total, lead) =>
      `Aber nach dem Sichern steht es ${num(total)} zu ${num(lead)}, also brauchst du weniger zu wagen.`,
    lead: (total) =>
      `Aber ${num(total)} sind in der letzten Runde noch zu schlagen, also lohnt das Risiko für mehr Vorsprung.`,
    threat: (toGo) =>
      `Aber einem Gegner fehlen nur ${num(toGo)} bis zum Ziel, also musst du mehr wagen.`,
    nearly: (toGo) =>
      `Aber nach dem Sichern fehlen dir nur ${num(toGo)} bis zum Ziel, also zählt Sicherheit mehr als weitere Punkte.`,
    short: (toGo) =>
      `Aber nach dem Sichern fehlen dir noch ${num(toGo)} bis zum Ziel, und mit Weiterwürfeln kannst du es in diesem Zug erreichen.`,
    exact: (toGo) =>
      `Aber du brauchst genau ${num(toGo)}, also zählt der Rest, den du dir lässt, mehr als die Punkte.`,
    opening: 'Aber dir fehlt noch der Einstieg, und danach wird jeder Zug leichter.',
    streak: 'Aber ein Fehlwurf brächte dich der Strafe für drei in Folge näher.',
    offer: ({ hand, dice }) =>
      `Aber wer nach dir dran ist, könnte die gesicherten ${num(hand)} mit ${count(dice, 'Würfel', 'Würfeln')} übernehmen.`,
    scores: (best) => `Aber bei diesem Stand gewinnst du öfter, wenn du ${doing(best)}.`,
    sooner: (best) => `Aber bei deinem Stand bist du früher am Ziel, wenn du ${doing(best)}.`,
  },
} satisfies typeof english
