import { POLICIES, type TableKind } from '@tenk/protocol'
import type { Table } from './schema.ts'

/** A table has these, and so has its summary in a list. */
type Marks = Pick<Table, 'pace'> & { night?: unknown; daily?: unknown; pair?: unknown }

export const kindOf = ({ daily, night, pair, pace = 'live' }: Marks): TableKind =>
  daily ? 'daily' : night ? 'night' : pair ? 'pair' : pace

export const policyOf = (table: Marks) => POLICIES[kindOf(table)]

/** Whether a game here goes on over days, with its players coming and going. */
export const timesTurns = (table: Marks) => policyOf(table).clock === 'turn'
