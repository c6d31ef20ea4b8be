const en = {
  home: {
    description:
      'Play Farkle online, the dice game also called 10,000, Zilch or Greed: with up to nine friends or against the computer. Free, with no account and no ads.',
    needsScript: 'Throwing the dice needs JavaScript. Reading the rules does not.',
  },
  all: {
    title: 'Rules of Farkle and its variants',
    description:
      'Farkle, or 10,000, is played in many ways. Here is how to play each, with its scoring table.',
  },
  rules: {
    heading: (name: string) => `${name} rules`,
    title: (name: string) => `${name} rules and scoring · the dice game 10,000`,
    description: (name: string, summary: string) =>
      `${name} rules and scoring table: ${summary}. Learn how to play, then play Farkle online, free.`,
    others: 'Other ways to play',
  },
  about: 'Who runs this server',
}

export type Messages = typeof en
export default en
