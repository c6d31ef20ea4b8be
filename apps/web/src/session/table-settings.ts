import type { CommandOf } from '@tenk/protocol'
import type { Session } from './session.svelte.ts'

type Change = Omit<CommandOf<'configure'>, 'id' | 'type'>

export const configure = (session: Session, change: Change) =>
  session.send({ type: 'configure', ...change })

export const unsavedChanges = ({ state }: Session) =>
  state.pending.filter((sent) => sent.type === 'configure')

/** The settings as they are shown: a change counts at once, and goes back if it is refused. */
export function shownSettings(session: Session): Change {
  const saved: Change = { ...session.room, private: session.room.key !== undefined }
  return unsavedChanges(session).reduce((all, change) => ({ ...all, ...change }), saved)
}
