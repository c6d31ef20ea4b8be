import { rulesChoiceOf } from '@tenk/rules'
import type { TableRules } from '../../../rules/table-rules.ts'
import type { Session } from '../../../session/session.svelte.ts'

export const setRules = (session: Session, { rules, preset }: TableRules) =>
  session.send({ type: 'setRules', rules: rulesChoiceOf(rules, preset) })

/** How many will play the next game. A host who is still alone is surely waiting for someone. */
export const expectedPlayers = ({ seated }: Session) =>
  Math.max(2, seated.filter(({ sittingOut }) => !sittingOut).length)
