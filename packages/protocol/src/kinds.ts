// What sets one kind of table apart from another. The server and the pages ask its policy.
import type { Command } from './commands.ts'
import type { RoomView } from './pushes.ts'

export type TableKind = RoomView['kind']
type CommandType = Command['type']

export interface Policy {
  /** Who may enter: whoever has the link, and the key if there is one, or only those it was made for. */
  admits: 'guests' | 'players'
  /** The first to sit owns the table and hosts it. Otherwise nobody does. */
  hasHost: boolean
  /** The commands that are `forbidden`, and what their senders are told. */
  forbids?: { command: (type: CommandType) => boolean; why: string }
  /** What is timed: each move, by `clockSeconds`; each turn, over days, by `turnHours`; or nothing. */
  clock: 'move' | 'turn' | null
  /** Play goes on with nobody connected. */
  playsUnattended: boolean
  /** Its one game starts when all are there, or after a minute. It is called off if only one is left. */
  startsByItself: boolean
  /** A stand-in takes over from whoever keeps the table waiting, without anyone calling one. */
  standsInByItself: boolean
  /** It is for two. A game starts only when both are there and want it, and a second missed turn loses it. */
  paired: boolean
  /** Nothing that one player chose reaches another, nor does any id that they have elsewhere. */
  anonymous: boolean
}

const live: Policy = {
  admits: 'guests',
  hasHost: true,
  clock: 'move',
  playsUnattended: false,
  startsByItself: false,
  standsInByItself: false,
  paired: false,
  anonymous: false,
}

export const POLICIES: Record<TableKind, Policy> = {
  live,
  slow: { ...live, clock: 'turn', playsUnattended: true },
  night: {
    ...live,
    hasHost: false,
    forbids: {
      command: (type) => ['sit', 'reserve', 'sitOut'].includes(type),
      why: 'At a club night the organiser gives out the seats.',
    },
    playsUnattended: true,
    startsByItself: true,
    standsInByItself: true,
  },
  daily: {
    ...live,
    admits: 'players',
    hasHost: false,
    forbids: {
      command: (type) => !['roll', 'bank', 'quit'].includes(type),
      why: 'In the daily game one can only roll, bank or quit.',
    },
    clock: null,
  },
  pair: {
    ...live,
    admits: 'players',
    hasHost: false,
    forbids: {
      command: (type) => !['roll', 'bank', 'quit', 'stir', 'takeBack', 'start'].includes(type),
      why: 'With a stranger one can only play, quit or ask for a rematch.',
    },
    playsUnattended: true,
    paired: true,
    anonymous: true,
  },
  local: {
    ...live,
    admits: 'players',
    hasHost: false,
    forbids: {
      command: (type) => !['roll', 'bank', 'skip'].includes(type),
      why: 'Without the server one can only play.',
    },
    clock: null,
  },
}

const HOST_COMMANDS: readonly CommandType[] = [
  'start',
  'end',
  'toLobby',
  'addBot',
  'remove',
  'dealIn',
  'arrange',
  'setRules',
  'setHeadStart',
  'configure',
  'handOver',
  'deleteChat',
  'putOut',
  'letIn',
  'replaceKey',
]

/** Each of a pair asks for a rematch with `start`. */
export const isHostCommand = ({ kind }: Pick<RoomView, 'kind'>, type: CommandType) =>
  HOST_COMMANDS.includes(type) && !(POLICIES[kind].paired && type === 'start')

export const hasHost = ({ kind }: Pick<RoomView, 'kind'>) => POLICIES[kind].hasHost

/** Whether a table of this kind takes the command from anyone at all. */
export const takesCommand = (room: Pick<RoomView, 'kind'>, type: CommandType) =>
  !POLICIES[room.kind].forbids?.command(type) && (hasHost(room) || !isHostCommand(room, type))
