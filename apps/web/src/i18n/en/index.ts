import app from './app.ts'
import house from './house-rules.ts'
import room from './room.ts'
import rules from './rules.ts'
import table from './table.ts'

const en = { ...app, ...room, ...table, rules, house }

export type Messages = typeof en
export default en
