import { formats } from '../language.ts'

const { num, count, list } = formats('en')

export default {
  room: {
    lobby: 'Lobby',
    table: (n: number) => `Table ${n}`,
    playing: 'In play',
    over: 'Game over',
    connecting: 'Connecting…',
    reconnecting: 'Reconnecting… The game is safe.',
    watching: (n: number) => `${num(n)} watching`,
    standingIn: (name: string) => `A bot is playing for ${name}.`,
    notSent: (code: string) => `Your last move or message at table ${code} may not have arrived.`,
  },
  invite: {
    title: 'Invite',
    share: 'Share link',
    copy: 'Copy link',
    link: 'Link',
    copied: 'Link copied.',
    copyByHand: 'The link is selected: copy it from there.',
    message: 'Come and play 10,000 with me.',
    qr: 'QR code of the link',
    localOnly:
      'This link works only on this computer, because the server does not know its own address. Open the game by the computer’s network address, or set PUBLIC_URL.',
    locked: 'This table is locked',
    lockedWhy: 'Nobody new can sit or chat.',
    unlock: 'Unlock',
  },
  lobby: {
    invited: (names: string[]) => `Play with ${list(names)}`,
    others: (n: number) => `${num(n)} others`,
    empty: 'This table is waiting for its first player',
    join: 'Join',
    hadSeat: 'I already have a seat',
    start: 'Start the game',
    startAlone: 'alone, or wait for others',
    waitingFor: (name: string) => `Waiting for ${name} to start`,
    allSitOut: 'Everyone is sitting out, so no game can start.',
    theHost: 'the host',
    lastGame: 'Review the last game',
  },
  seat: {
    you: 'you',
    here: 'here',
    away: 'away',
    left: 'left',
    bot: 'bot',
    standIn: 'stand-in',
    levels: {
      timid: 'Mouse',
      reckless: 'Bull',
      easy: 'Squirrel',
      sharp: 'Fox',
      steady: 'Tortoise',
      perfect: 'Owl',
    },
    renamedOften: 'This name has changed too often in this game. It can change again afterwards.',
    sitNext: 'Sit for the next game',
    player: (place: number) => `Player ${place}`,
  },
  menu: {
    title: 'Menu',
    players: 'Players',
    wins: (n: number) => count(n, 'win', 'wins'),
  },
  chat: {
    title: 'Chat',
    unread: (n: number) => `Chat, ${num(n)} unread`,
    unsent: 'Chat, with a draft',
  },
}
