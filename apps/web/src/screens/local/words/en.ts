export default {
  place: 'Offline game',
  ownDice: 'This device throws the dice, so the game counts for nothing.',
  notKept: 'This browser cannot save the game, so a reload would end it.',
  setup: {
    title: 'Pass one phone round',
    about:
      'If the server cannot be reached, this device throws the dice, and the game counts for nothing.',
    players: 'Players',
    add: 'Add a player',
    remove: (name: string) => `Remove ${name}`,
    resume: 'Back to the game under way',
    start: 'Start the game',
  },
  replace: {
    title: 'Start a new game?',
    detail: 'It takes the place of the offline game that is under way.',
    yes: 'Start a new game',
  },
  over: {
    note: 'Played with this device’s dice. It counts for nothing.',
    otherGame: 'Another game',
  },
  needsPassword: 'The server is back. Start your game here, with its password.',
}
