import { parseGameId } from '@tenk/protocol'

/** What a downloaded record is called. */
export const recordFileOf = (id: string) => `game-${id}.json`

/** The page on fair dice, which then shows how to check this very game. */
export const fairPageOf = (id: string) => `fair#game=${id}`

/** Only a real id counts, as the page puts it into a command for the reader to run. */
export const gameInHash = (hash: string) => parseGameId(hash.replace('#game=', ''))
