import type { Messages } from '../en/index.ts'
import app from './app.ts'
import house from './house-rules.ts'
import room from './room.ts'
import rules from './rules.ts'
import table from './table.ts'

export default { ...app, ...room, ...table, rules, house } satisfies Messages
