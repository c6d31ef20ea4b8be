export default {
  title: 'Practice turn',
  tip: 'Tip',
  first: {
    title: 'Nothing counts here.',
    text: 'Roll the dice. The real game takes over when the host starts it.',
  },
  keep: {
    title: 'Keep what scores.',
    text: 'Tap the bright dice. A 1 is worth 100 and a 5 is worth 50, and three alike score too.',
  },
  more: {
    title: 'Roll on.',
    text: 'You cannot bank these points yet, so roll the other dice for more.',
  },
  choose: {
    title: 'Roll or bank?',
    text: 'Bank to make these points safe, or roll for more and risk them all.',
  },
  hotDice: {
    title: 'Every die has scored.',
    text: 'Roll them all again, and keep adding to this turn.',
  },
  bust: {
    title: 'Nothing scored.',
    text: 'That ends the turn, and its points are lost. Roll to try another.',
  },
  banked: {
    title: 'That was a turn.',
    text: 'In the game, the next player would roll now. Roll to try another.',
  },
}
