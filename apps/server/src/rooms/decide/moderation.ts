import { randomBytes } from 'node:crypto'
import { CHAT_MESSAGES_KEPT, isOwner, outranks, refusal } from '@tenk/protocol'
import { hasClaim } from '../state/access.ts'
import type { Table } from '../state/state.ts'
import { ranksOf } from '../state/views.ts'
import { NOT_OWNER, OUTRANKED, type Decider } from './decision.ts'

const PUT_OUT_KEPT = 32

/** In lower case, so that a link still works after someone's phone has changed its case. */
export const drawKey = () => randomBytes(16).toString('hex')

/** A new key. Those whom it shuts out lose their requests too, since a yes would let them back in. */
export const withNewKey = (table: Table, now: number) => ({
  key: drawKey(),
  requests: table.requests.filter(({ playerId }) => hasClaim(table, playerId, now)),
})

export const withDeleted = ({ deletedChat = [] }: Table, ids: number[]) =>
  [...deletedChat, ...ids].slice(-CHAT_MESSAGES_KEPT)

export const deleteChat: Decider<'deleteChat'> = (state, { message }, { playerId }) => {
  const { table, chat } = state
  if (table.deletedChat?.includes(message)) return {}
  const line = chat.find(({ id }) => id === message)
  if (!line) return refusal('stale')
  if (line.playerId !== playerId && !outranks(ranksOf(state), playerId, line.playerId))
    return OUTRANKED
  return { table: { deletedChat: withDeleted(table, [message]) }, purges: true }
}

export const putOut: Decider<'putOut'> = (state, { device: playerId }, situation) => {
  const { table } = state
  // Putting someone out must not keep them from taking a seat back.
  if (playerId === situation.playerId || hasClaim(table, playerId, situation.now))
    return refusal('forbidden', 'Only someone who is watching can be put out.')
  const others = table.putOut?.filter((each) => each !== playerId) ?? []
  if (!outranks(ranksOf(state), situation.playerId, playerId)) return OUTRANKED
  // A full list forgets its earliest, whom only the owner may let in again.
  if (others.length >= PUT_OUT_KEPT && !isOwner(table, situation.playerId))
    return refusal('limit_reached')
  const requests = table.requests.filter((request) => request.playerId !== playerId)
  return { table: { putOut: [...others, playerId].slice(-PUT_OUT_KEPT), requests } }
}

export const letIn: Decider<'letIn'> = ({ table }, { device: playerId }, situation) => {
  if (!isOwner(table, situation.playerId)) return NOT_OWNER
  return table.putOut?.includes(playerId)
    ? { table: { putOut: table.putOut.filter((each) => each !== playerId) } }
    : {}
}

export const replaceKey: Decider<'replaceKey'> = ({ table }, _, { playerId, now }) => {
  if (!isOwner(table, playerId)) return NOT_OWNER
  return table.key ? { table: withNewKey(table, now) } : refusal('stale')
}
