import type { Parts } from '../parts.ts'
import type { Players } from '../players/players.ts'
import type { Clubs } from '../clubs/clubs.ts'
import type { Figures } from '../figures/figures.ts'

export class Alerts {
  constructor(readonly parts: Parts & { players: Players; clubs: Clubs; figures: Figures }) {}
}
