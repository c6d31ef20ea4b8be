export { drawKey } from './moderation.ts'
