export default {
  habits: {
    timid: 'Banks almost anything',
    reckless: 'Never knows when to stop',
    easy: 'Keeps every die that scores',
    sharp: 'Chooses well, stops by feel',
    steady: 'Sound, but ignores the score',
    perfect: 'Plays perfectly',
  },
}
