import { connect, type Connection } from '@tenk/client'
import type { ReactionPush } from '@tenk/protocol'
import { deviceToken, notebook } from '../../device/memory.ts'
import { keyIn } from '../../device/route.ts'
import { root } from '../../device/router.svelte.ts'

let handedOver: Line | undefined

/** This page's connection to a table. One that starts a game is open before the table is shown. */
export class Line {
  readonly connection: Connection
  onReaction?: (reaction: ReactionPush) => void

  constructor(
    readonly code: string,
    tv = false,
  ) {
    this.connection = connect({
      url: root,
      room: code,
      key: keyIn(location.hash),
      visible: !document.hidden,
      onReaction: (reaction) => this.onReaction?.(reaction),
      // A TV is a device of its own, even in a player's browser, so it never counts as their presence.
      ...(!tv && { token: deviceToken(), notebook }),
    })
  }
}

/** The table's page, which comes next, takes this line and closes it. */
export function handOver(line: Line): void {
  handedOver = line
}

export function lineTo(code: string, tv: boolean): Line {
  const line = handedOver
  handedOver = undefined
  if (line?.code === code) return line
  line?.connection.close()
  return new Line(code, tv)
}
