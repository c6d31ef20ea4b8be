import { formats } from '../language.ts'

const { num, percent } = formats('en')

export default {
  keys: {
    summary: 'Press ? for the keys',
    tenkSummary: '← → point · ↑ hold · ↓ release · Enter confirm · ? all keys',
    point: 'Move the pointer over the dice',
    keep: 'Keep the die',
    tenkHold: 'Hold the die',
    release: 'Release the die',
    enter: 'Enter',
    confirm: 'Confirm the dice, then choose to roll or stand. Skip a bot’s turn',
    toggle: 'Keep or release that die',
    roll: 'Roll',
    bank: 'Bank (stand)',
    takeOver: 'Take over the points on offer',
    backspace: 'Backspace',
    quit: 'Quit, after Y or N',
    list: 'List these keys',
    letters: 'Letter and number keys',
    brief: 'Screen reader: only the results of others’ turns',
    browse:
      'With a screen reader, the keys need its focus mode: NVDA+Space in NVDA, Insert+Z in JAWS, or Quick Nav off in VoiceOver. In browse mode, use the buttons: the dice, Roll, Bank, and the two after Bank that say the dice and list the keeps.',
  },
  paper: { headStart: 'head start' },
  coach: {
    idle: 'Ask again when there are dice to choose from.',
    thinking: 'Working these rules out. The first time can take a few minutes.',
    thenRoll: 'then roll',
    thenBank: 'then bank',
    takeOver: (hand: number) => `Take over ${num(hand)}`,
    best: 'Best',
    asGood: 'As good',
    chance: (share: number) => `${percent(share, 1)} to win`,
    turns: (n: number) => `${num(n)} turns to go`,
    costsChance: (share: number) => `costs ${percent(share, 1)}`,
    costsTurns: (n: number) => `costs ${num(n)} turns`,
    exact: 'Exact, if everyone plays perfectly from here.',
    estimate: 'These figures are estimates.',
    tap: 'Tap a choice to keep its dice.',
  },
}
