import { formats } from '../../i18n/language.ts'

const { num, count } = formats('en')

const en = {
  page: {
    yourGames: 'Your games',
    title: 'Review',
    open: 'Review the game',
    loading: 'Fetching the game…',
    thinking: 'Working out the best play. New rules can take a few minutes.',
    missing: 'No such game',
    missingWhy: 'The link may be mistyped, or the game is no longer kept.',
    inPlay: 'This game is still being played',
    inPlayWhy: 'Its review will appear here when it is over.',
    download: 'Download the record',
    localOnly:
      'This link only works on this computer. To share it, use the game’s network address.',
    estimate: 'Estimate',
    exactWhy: 'These chances are exact, if the game is played perfectly from each point on.',
    estimateWhy: 'These figures are estimates. They can only be exact for one or two players.',
    turns: (n: number) => count(n, 'turn', 'turns'),
    headStart: (points: number) => `head start ${num(points)}`,
    scores: 'Final scores',
    working: 'Working out the best play…',
    notYet: 'It could not be fetched yet.',
    statistics: 'Statistics',
    statisticsWhy: 'Chances, luck and how the dice fell',
    findingLink: 'Fetching the link to share…',
    estimateOffers:
      'These figures are estimates, as they always are when a hand can be taken over.',
    estimateUnsolved:
      'These figures are estimates. Perfect play could not be worked out for these rules.',
    progress: (share: string) => `Working out the best play: ${share}`,
  },
  highlights: {
    title: 'Highlights',
    turn: 'Biggest turn',
    bust: 'Worst bust',
    accuracy: 'Accuracy',
  },
  usual: {
    verdicts: {
      better: 'Better than your usual',
      same: 'About your usual',
      worse: 'Below your usual',
    },
    givenAway: (cost: string, usual: string) =>
      `You gave away ${cost} of a win. Usually it is ${usual}.`,
    accuracy: (share: string, usual: string) => `Accuracy ${share}. Usually it is ${usual}.`,
    first: (cost: string) => `You gave away ${cost} of a win`,
    firstWhy: 'Three games like this give you a skill grade.',
  },
  summary: {
    title: 'How it went',
    choseBest: (name: string) => `${name} chose best.`,
    hadTheDice: (name: string) => `${name} had the dice.`,
    hadBoth: (name: string) => `${name} chose best, and had the dice too.`,
    dice: {
      veryGood: 'had unusually good dice',
      good: 'had good dice',
      average: 'had average dice',
      poor: 'had poor dice',
      veryPoor: 'had unusually poor dice',
    },
    played: (name: string, dice: string, best: number, choices: number) =>
      `${name} ${dice}, and found the best choice ${count(best, 'time', 'times')} out of ${num(choices)}.`,
    faultless: (name: string, dice: string) => `${name} ${dice}, and always found the best choice.`,
    noChoices: (name: string, dice: string) => `${name} ${dice}, and no real choice to make.`,
    noThrows: (name: string) => `${name} did not get to throw.`,
    advised: (moves: number) =>
      `That leaves out ${count(moves, 'move', 'moves')} made after opening the coach’s advice.`,
  },
  you: {
    dice: {
      veryGood: 'You had unusually good dice.',
      good: 'You had good dice.',
      average: 'You had average dice.',
      poor: 'You had poor dice.',
      veryPoor: 'You had unusually poor dice.',
    },
    found: (best: number, choices: number): string =>
      choices === 0
        ? 'You had no real choice to make.'
        : `You found the best choice ${count(best, 'time', 'times')} out of ${num(choices)}.`,
    noThrows: 'You did not get to throw.',
    luckiest: 'You had the best of the dice.',
    chance: 'Your chance to win',
    breakdown: 'How it adds up for you',
    choices: 'Your choices',
    throws: 'You throw',
  },
  story: {
    dice: 'The dice decided this game.',
    both: 'The dice mattered most, but choices counted too.',
    choices: 'Choices decided this game more than the dice did.',
    costly: 'Choices counted in this game: a lot was given away.',
    cutShort: 'This game was not played to its end.',
    atLimit: (moves: number) => `This game ended at the limit of ${num(moves)} moves.`,
    stopped:
      'This game was ended by an organiser, by whoever runs the server, or because nobody played on.',
    byServer: 'The server ended this game.',
    luckiest: (name: string) => `${name} had the best of the dice.`,
    alone: (taken: number, par: number) =>
      `Done in ${count(taken, 'turn', 'turns')}. Perfect play takes ${num(par)} on average.`,
    aloneEstimate: (taken: number, par: number) =>
      `Done in ${count(taken, 'turn', 'turns')}. Good play takes an estimated ${num(par)} on average.`,
  },
  chart: {
    chance: (name: string) => `${name}’s chance to win`,
    turns: 'Turns expected in all',
    whose: 'Whose chance to show',
    start: 'Start',
    end: 'End',
    summary: (start: string, low: string, high: string, end: string) =>
      `It starts at ${start}, moves between ${low} and ${high}, and ends at ${end}.`,
  },
  luck: {
    title: 'Luck and choices',
    player: 'Player',
    luck: 'Luck',
    givenAway: 'Given away',
    usual: (range: string) => `usual: ±${range}`,
    lucky: 'unusually lucky',
    unlucky: 'unusually unlucky',
    standIn: (cost: string) => `stand-in: ${cost}`,
    explain:
      'Luck is how much chance to win a player’s own throws brought, all added up. Given away is what their choices cost against the best ones.',
    explainAlone:
      'Luck is how many turns the throws saved. Given away is how many turns the choices cost against the best ones.',
    range: 'With fair dice, luck falls outside its usual range about one time in twenty.',
  },
  breakdown: {
    title: (name: string) => `How it adds up for ${name}`,
    start: 'Chance at the start',
    dice: 'Both players’ dice',
    choices: (name: string) => `${name}’s choices`,
    standIns: 'Stand-ins’ choices',
    interruptions: 'Leaving or joining',
    end: 'At the end',
  },
  mistakes: {
    title: 'Costliest choices',
    none: 'Nobody here gave away anything worth a mention.',
    turn: (n: number) => `turn ${num(n)}`,
    cost: (cost: string) => `cost ${cost}`,
    thrown: 'Throw',
    played: 'Played',
    better: 'Better',
    roll: (n: number) => `then roll ${count(n, 'die', 'dice')}`,
    bank: (points: number) => `then bank ${num(points)}`,
    stop: 'then stop for no points',
    inHand: (points: number) => `with ${num(points)} in hand`,
    show: 'See it in the replay',
    more: 'Show more',
    tryAgain: 'Try again',
    onlyBots: 'Only a bot gave anything away. This list is for people’s own choices.',
    offer: 'Offer',
    offered: (hand: number, dice: number) =>
      `${num(hand)}, with ${count(dice, 'die', 'dice')} to roll`,
    take: (n: number) => `take the offer and roll ${count(n, 'die', 'dice')}`,
    decline: (n: number) => `start afresh with ${count(n, 'die', 'dice')}`,
  },
  replay: {
    title: 'Replay',
    position: 'Move',
    move: (n: number, of: number) => `Move ${num(n)} of ${num(of)}`,
    back: 'Previous move',
    analyse: 'Analyse this position',
    forward: 'Next move',
    throws: (name: string) => `${name} throws`,
    chance: (share: string) => `${share} to win`,
  },
  faces: {
    title: 'How the dice fell',
    usual: (dice: number, low: number, high: number) =>
      `Of ${count(dice, 'die', 'dice')}, each face usually comes up ${num(low)} to ${num(high)} times.`,
    range: 'With fair dice, a face falls outside that band in about one game in twenty.',
  },
  check: {
    title: 'The dice check',
    checking: 'Checking the dice…',
    unchecked: 'The dice could not be checked: the server gives no record of this game.',
    passed: (throws: number) =>
      throws > 1
        ? `All ${num(throws)} throws checked in this browser`
        : 'Dice checked in this browser',
    failed: 'The dice do not check out',
    failedWhy: 'Do not trust this result. Download the record and show it to the other players.',
    how: 'What does this prove?',
    follows: 'Every throw follows from the sealed secret, and every score from the rules.',
    early: 'This browser saw the seal before the game began.',
    notEarly: 'This browser has no note of the seal from before the game.',
    stirred: 'Its own random number went into the dice.',
    notStirred: 'It has no note of adding a random number to these dice.',
    seen: (n: number) => `The record matches what it was shown: ${count(n, 'throw', 'throws')}.`,
    notSeen: 'This browser has no notes from the game, so only the record itself was checked.',
    unreadable: 'The record is not in a form that can be checked.',
    backup:
      'This can also happen without cheating, if the server was restored from a backup. Ask whoever runs it.',
  },
  faults: {
    secret_missing: 'The server has not revealed its secret.',
    commitment: 'The revealed secret does not fit the seal.',
    throw: 'There are throws that do not follow from the secret.',
    scoring: 'A move was scored against the rules.',
    illegal: 'The record has a move that the rules forbid.',
    result: 'The result does not follow from the moves.',
    other_commitment: 'The record has another seal than this browser saw.',
    other_entropy: 'The players’ random numbers were changed after the start.',
    own_entropy_missing: 'This browser’s random number was accepted and then left out.',
    other_throw: 'The record has other throws than this browser was shown.',
    contradicted: 'The server went back on a seal or a throw that it had shown.',
  },
  fair: {
    title: 'Are the dice fair?',
    lead: 'You do not have to take anyone’s word for it. Your browser checks after every game.',
    steps: {
      seal: {
        title: 'The server seals a secret',
        text: 'Before the game it picks a secret number and shows everyone its fingerprint: the seal. No other number fits that seal.',
      },
      stir: {
        title: 'Your browser stirs',
        text: 'Each player’s browser adds a random number of its own. Together with the secret, these fix every throw of the game.',
      },
      check: {
        title: 'Your browser checks',
        text: 'When the game ends, the secret is revealed. Your browser works out every throw again and compares it with what you were shown.',
      },
    },
    proves: 'What this proves',
    fixed: 'The dice were fixed before the first throw. They took no notice of scores or choices.',
    notPicked: 'The server alone could not pick good dice for its bots.',
    limits: 'What it does not prove',
    lookAhead: 'Someone who runs the server and also plays could look ahead at the throws.',
    stirLast: 'They could also stir last, trying numbers until they like the dice.',
    feel: 'But it felt rigged!',
    feelWhy:
      'Fair dice are streaky. Two dice go bust 4 times in 9, so three such busts in a row are nothing rare. Each review shows your luck beside its usual range.',
    samePage: 'The check is part of this page, which comes from the same server.',
    second: 'A second opinion',
    secondHow:
      'On a computer with its own copy of the game’s source code, put the record into that copy’s folder and run one of these commands there.',
    whichFile:
      'Download the record from a game’s review. Its name has a long number in place of ID.',
    withNode: 'With Node.js',
    withDocker: 'With Docker',
  },
}

export type Messages = typeof en
export default en
