export default {
  rivals: 'Rivals',
  next: 'Next',
  play: (name: string) => `Play ${name}`,
  nextUp: (name: string) => `Next up: ${name}`,
  another: 'Choose another rival',
  record: (wins: number, losses: number) => `${wins} won, ${losses} lost`,
  several: 'Several rivals at once',
  severalHow: 'Start a table, and add any bots',
  habits: {
    timid: 'Banks almost anything',
    reckless: 'Never knows when to stop',
    easy: 'Keeps every die that scores',
    sharp: 'Chooses well, stops by feel',
    steady: 'Sound, but ignores the score',
    perfect: 'Plays perfectly',
  },
}
