import type { Parts } from '../parts.ts'
import type { Players } from '../players/players.ts'

export class Clubs {
  constructor(readonly parts: Parts & { players: Players }) {}
}
