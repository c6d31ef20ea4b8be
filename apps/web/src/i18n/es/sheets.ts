import help from './help.ts'
import menus from './menus.ts'
import over from './over.ts'

export default { ...menus, ...help, ...over }
