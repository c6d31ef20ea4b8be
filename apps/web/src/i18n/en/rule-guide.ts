import { formats } from '../language.ts'

const { num, count } = formats('en')

export default {
  save: 'Use these rules',
  less: (field: string) => `Less: ${field}`,
  more: (field: string) => `More: ${field}`,
  howTo: 'How to play',
  how: {
    throw: (dice: number) => `Roll ${dice} dice, and keep at least one that scores.`,
    choose: 'Then roll the rest for more, or bank: this turn’s points are added to your score.',
    bust: 'If nothing in a throw scores, you are bust and this turn’s points are lost.',
    oneThrow: 'Combinations count within one throw only.',
    tenkFigures:
      'ROLL is what you hold now, HAND is this turn so far, and TABLE is your banked score.',
  },
  scoring: 'Scoring',
  wins: 'wins',
  triple: 'Three of a kind: 100 × the face',
  ofAKind: { 4: 'Four of a kind', 5: 'Five of a kind', 6: 'Six of a kind' },
  groups: {
    game: 'The game',
    banking: 'Banking',
    scoring: 'Scoring',
    six: 'With six dice',
    penalties: 'Penalties',
  },
  was: (preset: string, value: string) => `${preset}: ${value}`,
  yes: 'yes',
  no: 'no',
  fields: {
    dice: 'Number of dice',
    target: 'Score to win',
    opening: 'Points to get on the board',
    stopBelowOpening: 'May stop short, for no points',
    minimumBank: 'Smallest bank',
    tripleOnes: 'Three 1s',
    extraOfAKind: 'More than three of a kind',
    fiveOfAKindWins: 'Five of a kind wins at once',
    straight: 'Straight',
    fullHouseBonus: 'Full house bonus',
    longStraight: 'Long straight',
    threePairs: 'Three pairs',
    twoTriples: 'Two triples',
    fourAndPair: 'Four and a pair',
    mustRollHotDice: 'Hot dice must be rolled',
    finalRound: 'Final round',
    highStraight: 'High straight',
    fullHouse: 'Full house, flat value',
    fourOfAKind: 'Four of a kind',
    fiveOfAKind: 'Five of a kind',
    sixOfAKind: 'Six of a kind',
    noScore: 'Points when nothing scores',
    lastPair: 'A last pair saves the turn',
    addToSets: 'Later dice add to a set',
    confirmSets: 'A set must be confirmed',
    exactFinish: 'Hit the score exactly',
    equalTurns: 'Equal turns for all',
    bustPenalty: 'Third bust in a row',
    blankPenalty: 'Bust with all the dice',
    takeOver: 'Take over the dice that are left',
  },
  /** The names of a field’s choices, unless they are numbers. */
  options: {
    extraOfAKind: {
      flat: 'Extra dice add nothing',
      singles: 'Extra 1s and 5s count singly',
      add: 'Each extra die adds the triple again',
      double: 'Each extra die doubles it',
      fixed: 'Each has a fixed value',
      thousand: 'Each extra die adds 1,000',
    },
  },
  hints: {
    opening: 'Your first bank must be this large.',
    stopBelowOpening: 'Before you are on the board, you may give up a turn.',
    minimumBank: 'Every bank must be this large.',
    mustRollHotDice: 'No banking when all the dice have scored.',
    finalRound: 'When someone reaches the score, the others have one more turn.',
    highStraight: 'When it is off, these dice count as any straight.',
    fullHouse: 'The better of this and the bonus counts.',
    noScore: 'A throw of all the dice with no score is worth this, and is hot dice.',
    lastPair: 'If the last two dice match, you may roll them all again.',
    addToSets:
      'After three of a kind, more of that face in later throws score what they add to it, if anything.',
    confirmSets: 'After keeping more than single 1s and 5s, you must roll again.',
    exactFinish: 'Dice that would take you past it cannot be kept.',
    equalTurns: 'The final round only finishes the round in progress.',
    bustPenalty: 'It costs this many points.',
    blankPenalty: 'It costs this many points.',
    takeOver: 'After a bank, the next player may carry on from those points.',
  },
  /** Sentences of "How to play", by the field that is on. */
  whenOn: {
    target: (points: number) => `The goal is a score of ${num(points)}.`,
    opening: (points: number) => `Your first bank must be at least ${num(points)}.`,
    minimumBank: (points: number) => `Every bank must be at least ${num(points)}.`,
    mustRollHotDice:
      'When all the dice have scored, you must roll them all again and add to this turn.',
    finalRound:
      'Once someone reaches the goal, the others have one more turn. The highest score wins.',
    exactFinish:
      'The first to hit the goal exactly wins. Dice that would take you past it cannot be kept, and a throw with no others is a bust.',
    equalTurns: 'Only those who have not yet played in that round get this last turn.',
    confirmSets:
      'If you keep three of a kind or any other combination, you must roll again before you can bank.',
    takeOver:
      'After someone banks, the next player, if on the board, may take over those points and roll the dice that were left. The banker keeps the points too.',
    noScore: (points: number) =>
      `If you throw all the dice and nothing scores, you may keep them all for ${num(points)}.`,
    lastPair:
      'If you throw just two dice and they match, you may keep both and roll all the dice again.',
    addToSets:
      'Once you keep three of a kind, more of that face in later throws score what they would have added if thrown together. If that is nothing, they count as any other dice.',
    bustPenalty: (points: number) =>
      `Your third bust in a row takes ${num(points)} off your score.`,
    blankPenalty: (points: number) =>
      `If you throw all the dice and nothing scores, ${num(points)} comes off your score.`,
  },
  whenOff: {
    mustRollHotDice:
      'When all the dice have scored, you may roll them all again and add to this turn.',
    finalRound: 'The first to reach the goal wins.',
  },
  /** Names in the scoring table, where the field’s own name would not do. */
  examples: {
    fullHouseBonus: (bonus: number) => `Full house: ${num(bonus)} extra`,
    fullHouse: 'Full house',
  },
  choose: 'Choose the rules',
  about: {
    classic: '5 dice · five of a kind wins at once',
    tenk: '5 dice · 500 to get on the board',
    farkle: '6 dice · the boxed game, with a final round',
    zilch: '6 dice · a third bust in a row costs 500',
    tavern: '6 dice · a quick game to 4,000',
    greed: '6 dice · take over the dice that are left',
    zehntausend: '6 dice · a set must be confirmed',
    dixMille: '5 dice · hit 10,000 exactly',
  },
  makeOwn: 'Make your own',
  editHouse: 'Edit',
  basedOn: (preset: string) => `Starting from ${preset}`,
  unreadable: 'This browser also keeps house rules that this version of the game cannot read.',
  forgetUnreadable: {
    title: 'Delete what cannot be read?',
    detail: 'A later version of the game might read it. This cannot be undone.',
    yes: 'Delete',
  },
  notSaved:
    'This browser cannot save these rules, so a reload will lose them. Its storage may be full or blocked.',
  range: (min: number, max: number) => `${num(min)} to ${num(max)}`,
  faults: {
    unreadable: 'That is not a number of points. Type it in digits.',
    range: (min: number, max: number) => `It must be from ${num(min)} to ${num(max)}.`,
    step: (step: number) => `Points go in steps of ${num(step)}.`,
  },
  use: (points: number) => `Use ${num(points)}`,
  turnOff: 'Turn it off',
  name: 'Name, if you like',
  nameTooLong: (n: number) => `This name can have up to ${n} characters.`,
  rare: 'More rules',
  forget: {
    title: 'Delete these house rules?',
    detail: 'This device will no longer offer them.',
    yes: 'Delete',
  },
  length: {
    about: (n: number) => `A game takes about ${count(n, 'turn', 'turns')} each.`,
    endless: 'A game would take 100 turns each or more, and may hardly ever end.',
  },
  link: {
    send: 'Send a link that starts a table with these rules.',
    start: 'Start a table with these rules',
    unusable: 'These rules cannot be opened',
    broken: 'Part of the link is missing. Ask for it to be sent again.',
    unknown:
      'The link has a rule that this server does not know. It may come from a newer version of the game.',
    value: (field: string) => `The link gives “${field}” a value that this server does not allow.`,
  },
}
