// The figures in these words are those of the lesson's set throws.
export default {
  title: 'How to play',
  leave: 'Skip',
  done: 'That is the game',
  holdAll: 'This time, hold all the dice that score.',
  bankNow: 'This time, bank, to see what that does.',
  keys: 'Keys: 1 to 5 hold a die, R rolls and B banks.',
  otherRules:
    'Families play this game in many ways, as Farkle or Zilch too. Every table shows its own rules.',
  puzzles: 'Puzzles',
  play: 'Play a game',
  step: (step: number, of: number) => `Step ${step} of ${of}`,
  steps: {
    first: {
      title: 'Race to 10,000.',
      text: 'You score with dice, and decide when to stop. Let’s play a few turns. Start by rolling all five dice.',
    },
    hold: {
      title: 'Hold what scores.',
      text: 'A 1 is worth 100, and a 5 is worth 50. Tap both to hold them. Then roll the other three for more.',
    },
    bust: {
      title: 'That is a bust.',
      text: 'None of the new dice scored, so the turn ends and its 150 points are lost. Roll to start your next turn.',
    },
    triple: {
      title: 'Three of a kind.',
      text: 'Three 4s are worth 400, three 5s 500, and so on. Hold the 4s. You need 750 in one turn to get on the board, so roll on.',
    },
    hotDice: {
      title: 'Both of these score.',
      text: 'Hold them both. When every die has scored, you have hot dice: roll all five again and keep adding.',
    },
    bank: {
      title: 'Time to bank.',
      text: 'Hold the three 3s, and this turn has 850. Bank it: that ends the turn, and a bust cannot take it away.',
    },
    onBoard: {
      title: 'You are on the board.',
      text: 'From now on you may bank any amount, however small. Roll for one more turn.',
    },
    choose: {
      title: 'Now you decide.',
      text: 'Hold one 1 or both. Then bank and be safe, or roll for more. The Roll button shows the risk.',
    },
    again: {
      title: 'Your luck held.',
      text: 'Hold the 1 and decide again. The fewer dice you roll, the more often they bust.',
    },
  },
  end: {
    banked: {
      title: 'Safely banked.',
      text: 'Roll or bank: that is the whole game. Players take turns, and the first to reach 10,000 wins.',
    },
    bust: {
      title: 'One roll too many.',
      text: 'You lose that turn’s points, but keep what you banked. Players take turns, and the first to reach 10,000 wins.',
    },
  },
}
