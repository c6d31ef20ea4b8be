import type english from './en.ts'
import { formats } from '../../i18n/language.ts'

const { num, count, list } = formats('de')

export default {
  you: 'Du',
  rival: 'Gegner',
  rivalNumber: (n) => `Gegner ${n}`,
  offered: (hand, dice) =>
    `Du darfst ${num(hand)} mit ${count(dice, 'Würfel', 'Würfeln')} übernehmen oder bei 0 beginnen.`,
  brokenLink:
    'Dieser Link ist unvollständig oder beschädigt. Seine Stellung lässt sich nicht zeigen.',
  habits: {
    keepsTooMany: 'Zu viele Würfel behalten',
    keepsTooFew: 'Punkte liegen lassen',
    banksEarly: 'Zu früh sichern',
    rollsTooLong: 'Zu lange würfeln',
  },
  puzzle: {
    title: 'Rätsel',
    making: 'Ein Rätsel wird gesucht…',
    none: 'Zu diesen Regeln fand sich kein Rätsel. Wähle andere.',
    level: (level, of) => `Stufe ${level} von ${of}`,
    fresh: 'Eine neue Lage',
    fromGame: 'Aus einem echten Spiel',
    fromOwnGame: 'Aus einem deiner Spiele',
    ask: 'Würfeln oder sichern?',
    askOffer: 'Übernehmen?',
    right: 'Gut gefunden.',
    wrong: (best) => `Nicht ganz. Besser: ${best}.`,
    keep: (faces, only) =>
      `${only ? 'nur ' : ''}${faces.length === 1 ? 'die ' : ''}${list(faces.map(num))} behalten`,
    andRoll: (keep, dice) => `${keep}, dann ${count(dice, 'Würfel', 'Würfel')} werfen`,
    andBank: (keep, points) => `${keep}, dann ${num(points)} sichern`,
    afresh: 'bei 0 beginnen',
    analyse: 'Analyse',
    next: 'Nächstes Rätsel',
  },
  analysis: {
    title: 'Analyse',
    change: 'Stellung ändern',
    hand: 'Schon im Zug',
    fewer: 'Ein Gegner weniger',
    more: 'Ein Gegner mehr',
    thrown: 'Der Wurf',
    add: (face) => `+${face}: eine ${face} dazulegen`,
    remove: (face) => `Eine ${face} wegnehmen`,
    clear: 'Leeren',
    full: (dice) => `Das sind alle ${dice} Würfel. Tippe auf einen, um ihn wegzunehmen.`,
    busts: (name) => `Fehlwürfe in Folge: ${name}`,
    starter: 'Wer anfing',
    set: 'Behaltene Gleiche',
    offerDice: 'Würfel im Angebot',
    offerHand: 'Punkte im Angebot',
    none: 'Keine',
  },
  problems: {
    notPoints: 'Punkte müssen ganze Zahlen von 0 bis 1.000.000 sein.',
    notSteps: 'Das kommt nicht vor: Punkte gibt es nur in 50er-Schritten.',
    noThrow: 'Noch ist nichts gewürfelt. Lege die Würfel eines Wurfs dazu.',
    bust: 'Das ist ein Fehlwurf, also gibt es nichts zu wählen.',
    winningThrow: 'Fünf Gleiche gewinnen nach diesen Regeln sofort, also gibt es nichts zu wählen.',
    otherRules:
      'Das kommt nicht vor: Die Gleichen oder das Angebot passen nicht zu Würfeln und Regeln.',
    noOffer: 'Das kommt nicht vor: Wer auf 0 steht, bekommt kein Angebot.',
    tooManyDice: (dice) => `Das kommt nicht vor: Diese Regeln haben nur ${dice} Würfel.`,
    over: (target) =>
      `Das kommt nicht vor: Jemand hat ${num(target)} erreicht, und das Spiel wäre vorbei.`,
    pastTarget: (target) =>
      `Das kommt nicht vor: Deine Punkte und dieser Zug dürfen ${num(target)} nicht übersteigen.`,
    hand: (hand, dice, nearest) =>
      `Das kommt nicht vor: Kein Zug hat ${num(hand)} Punkte und noch ${dice} Würfel. Am nächsten dran: ${list(nearest.map(num))}.`,
    handWithSet: (hand, dice, nearest) =>
      `Das kommt nicht vor: Kein Zug hat mit diesen Gleichen ${num(hand)} Punkte und noch ${dice} Würfel. Am nächsten dran: ${list(nearest.map(num))}.`,
  },
} satisfies typeof english
