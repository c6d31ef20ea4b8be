import { randomBytes } from 'node:crypto'
import { CHAT_MESSAGES_KEPT, isOwner, outranks, refusal } from '@tenk/protocol'
import { hasClaim } from '../state/access.ts'
import type { Table } from '../state/state.ts'
import { ranksOf } from '../state/views.ts'
import { NOT_OWNER, OUTRANKED, type Decider } from './decision.ts'

const PUT_OUT_KEPT = 32

/** In lower case, so that a link still works after someone's phone has changed its case. */
export const drawKey = () => randomBytes(16).toString('hex')

export const withDeleted = ({ deletedChat = [] }: Table, ids: number[]) =>
  [...deletedChat, ...ids].slice(-CHAT_MESSAGES_KEPT)

export const deleteChat: Decider<'deleteChat'> = (state, { message }, { device }) => {
  const { table, chat } = state
  if (table.deletedChat?.includes(message)) return {}
  const line = chat.find(({ id }) => id === message)
  if (!line) return refusal('stale')
  if (line.device !== device && !outranks(ranksOf(state), device, line.device)) return OUTRANKED
  return { table: { deletedChat: withDeleted(table, [message]) }, purges: true }
}

export const putOut: Decider<'putOut'> = (state, { device }, situation) => {
  const { table } = state
  // Putting someone out must not keep them from taking a seat back.
  if (device === situation.device || hasClaim(table, [device], situation.now))
    return refusal('forbidden', 'Only someone who is watching can be put out.')
  const others = table.putOut?.filter((each) => each !== device) ?? []
  if (!outranks(ranksOf(state), situation.device, device)) return OUTRANKED
  // A full list forgets its earliest, whom only the owner may let in again.
  if (others.length >= PUT_OUT_KEPT && !isOwner(table, situation.device))
    return refusal('limit_reached')
  const requests = table.requests.filter((request) => request.device !== device)
  return { table: { putOut: [...others, device].slice(-PUT_OUT_KEPT), requests } }
}

export const letIn: Decider<'letIn'> = ({ table }, { device }, situation) => {
  if (!isOwner(table, situation.device)) return NOT_OWNER
  return table.putOut?.includes(device)
    ? { table: { putOut: table.putOut.filter((each) => each !== device) } }
    : {}
}

export const replaceKey: Decider<'replaceKey'> = ({ table }, _, { device }) => {
  if (!isOwner(table, device)) return NOT_OWNER
  return table.key ? { table: { key: drawKey() } } : refusal('stale')
}
