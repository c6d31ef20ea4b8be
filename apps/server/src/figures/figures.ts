import type { Parts } from '../parts.ts'
import type { Players } from '../players/players.ts'
import type { Clubs } from '../clubs/clubs.ts'

export class Figures {
  constructor(readonly parts: Parts & { players: Players; clubs: Clubs }) {}
}
