import help from './help.ts'
import menus from './menus.ts'
import notices from './notices.ts'
import over from './over.ts'
import rules from './rule-guide.ts'
import slow from './slow.ts'

export default { ...menus, ...help, ...over, notices, rules, slow }
