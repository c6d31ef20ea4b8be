import { formats } from '../language.ts'

const { num, percent } = formats('en')

export default {
  keys: {
    summary:
      '← → point · ↑ hold · ↓ release · Enter confirm · A keep all · R roll · B bank · ? all keys',
    point: 'Move the pointer over the dice',
    hold: 'Hold the die',
    release: 'Release the die',
    enter: 'Enter',
    confirm: 'Confirm the hold, then choose to roll or stand',
    toggle: 'Hold or release that die',
    keepAll: 'Keep all that score',
    roll: 'Roll',
    bank: 'Bank (stand)',
    takeOver: 'Take over the points on offer',
    say: 'Say the dice and scores again',
    backspace: 'Backspace',
    quit: 'Quit, after Y or N',
    list: 'List these keys',
    letters: 'Letter and number keys',
  },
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
    tap: 'Tap a choice to hold its dice.',
  },
}
