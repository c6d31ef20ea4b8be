import app from './app.ts'
import room from './room.ts'
import rules from './rules.ts'
import table from './table.ts'

const en = { ...app, ...room, ...table, rules }

export type Messages = typeof en
export default en
