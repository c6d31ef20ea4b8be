import { randomBytes } from 'node:crypto'
import { CHAT_MESSAGES_KEPT, refusal } from '@tenk/protocol'
import { hasClaim } from '../state/access.ts'
import type { Table } from '../state/state.ts'
import type { Decider } from './decision.ts'

const PUT_OUT_KEPT = 32

/** In lower case, so that a link still works after someone's phone has changed its case. */
export const drawKey = () => randomBytes(16).toString('hex')

export const withDeleted = ({ deletedChat = [] }: Table, ids: number[]) =>
  [...deletedChat, ...ids].slice(-CHAT_MESSAGES_KEPT)

export const deleteChat: Decider<'deleteChat'> = ({ table, chat }, { message }) => {
  if (table.deletedChat?.includes(message)) return {}
  if (!chat.some(({ id }) => id === message)) return refusal('stale')
  return { table: { deletedChat: withDeleted(table, [message]) }, purges: true }
}

export const putOut: Decider<'putOut'> = ({ table }, { device }, situation) => {
  // Putting someone out must not keep them from taking a seat back.
  if (device === situation.device || hasClaim(table, [device], situation.now))
    return refusal('forbidden', 'Only someone who is watching can be put out.')
  const others = table.putOut?.filter((each) => each !== device) ?? []
  const requests = table.requests.filter((request) => request.device !== device)
  return { table: { putOut: [...others, device].slice(-PUT_OUT_KEPT), requests } }
}

export const letIn: Decider<'letIn'> = ({ table }, { device }) =>
  table.putOut?.includes(device)
    ? { table: { putOut: table.putOut.filter((each) => each !== device) } }
    : {}

export const replaceKey: Decider<'replaceKey'> = ({ table }) =>
  table.key ? { table: { key: drawKey() } } : refusal('stale')
