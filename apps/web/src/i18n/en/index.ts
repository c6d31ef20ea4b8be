import room from './room.ts'
import rules from './rules.ts'
import table from './table.ts'

const en = { ...room, ...table, rules }

export type Messages = typeof en
export default en
