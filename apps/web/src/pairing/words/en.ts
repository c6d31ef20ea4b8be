import type { Phrase } from '@tenk/protocol'

export default {
  title: 'Play someone online',
  looking: 'Looking for someone…',
  playing: (count: number): string =>
    count === 0
      ? 'Nobody else is playing just now'
      : `${count} ${count === 1 ? 'person is' : 'people are'} playing now`,
  noAnswer: 'No answer from the server. Still trying.',
  crowded: 'Many are joining from your network. Still trying.',
  cancel: 'Cancel',
  game: { title: 'A Quick game for two', note: '30 seconds for each move' },
  safe: { title: 'No names and no typing', note: 'Only reactions and ready phrases' },
  off: {
    title: 'Not on this server',
    note: 'Its host has turned off games with strangers.',
    instead: 'Play the computer',
  },
  rival: {
    label: 'While you wait',
    play: (name: string) => `Play ${name}, a bot`,
    note: 'You keep your place, and are told when a person comes.',
  },
  stillLooking: 'Looking',
  stop: (state: string) => `${state} for someone online. Stop`,
  stopped: 'You have stopped waiting for someone online.',
  offer: {
    title: 'Someone is here to play',
    note: 'You can come back to this game from the home page.',
    accept: 'Play them',
    seconds: (count: number) => `${count} s to answer`,
    decline: 'Stay in this game',
  },
  lobby: {
    found: 'Found someone',
    you: 'You',
    person: 'A person online',
    waiting: (name: string) => `Waiting for ${name} to sit down…`,
    starting: 'Starting…',
    stoodUp: (name: string) => `${name} didn’t come. You are first in line.`,
    off: 'This game was called off',
  },
  missed: {
    own: 'You missed a turn. Miss another, and you lose.',
    other: (name: string) => `${name} missed a turn. One more, and you win.`,
  },
  over: {
    rematch: 'Rematch',
    needsBoth: 'If you both want one',
    startsNow: 'Starts at once',
    asked: (name: string) => `Waiting for ${name} to agree…`,
    wants: (name: string) => `${name} wants a rematch`,
    gone: (name: string) => `${name} has left`,
    another: 'Find someone else',
    avoid: 'Don’t meet again',
    confirmAvoid: (name: string) => ({
      title: `Never meet ${name} again?`,
      detail: 'You two won’t be paired again, under any name. They aren’t told.',
      yes: 'Don’t meet again',
    }),
    avoided: (name: string) => `You won’t meet ${name} again`,
  },
  forget: {
    label: 'Unblock strangers',
    ask: {
      title: 'Unblock all strangers?',
      detail: 'Anyone whom you asked not to meet again can then be paired with you.',
      yes: 'Unblock',
    },
    done: 'You can meet anyone online again.',
  },
  say: 'Say something',
  phrases: {
    goodLuck: 'Good luck!',
    wellPlayed: 'Well played!',
    whatAThrow: 'What a throw!',
    badLuck: 'Bad luck!',
    oops: 'Oops!',
    thanks: 'Thanks!',
    goodGame: 'Good game!',
    oneMore: 'One more?',
  } satisfies Record<Phrase, string>,
}
