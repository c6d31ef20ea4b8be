export { coachedSpans } from '../record-text.ts'
