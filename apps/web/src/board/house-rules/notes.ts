export { remarkOn } from '../notes.ts'
