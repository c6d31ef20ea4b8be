import type { Messages } from '../en/index.ts'
import room from './room.ts'
import rules from './rules.ts'
import table from './table.ts'

export default { ...room, ...table, rules } satisfies Messages
