export { mergePlayers as mergeHolders } from './players.ts'
