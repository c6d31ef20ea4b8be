import { noteSeen } from './follow-room.ts'
import type { Session } from './session.svelte.ts'

export const absenceFrom = (session: Session) => ({
  cover: (covered: boolean) => covered || noteSeen(session, true),
  update: () => noteSeen(session, false),
})
