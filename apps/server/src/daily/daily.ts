import type { Parts } from '../parts.ts'
import type { Players } from '../players/players.ts'
import type { Clubs } from '../clubs/clubs.ts'
import type { Figures } from '../figures/figures.ts'
import type { Alerts } from '../alerts/alerts.ts'

export class Daily {
  constructor(
    readonly parts: Parts & { players: Players; clubs: Clubs; figures: Figures; alerts: Alerts },
  ) {}
}
