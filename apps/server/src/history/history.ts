import type { Parts } from '../parts.ts'
import type { Players } from '../players/players.ts'
import type { Clubs } from '../clubs/clubs.ts'
import type { Figures } from '../figures/figures.ts'
import type { Alerts } from '../alerts/alerts.ts'
import type { Daily } from '../daily/daily.ts'
import type { Nights } from '../nights/nights.ts'

export class History {
  constructor(
    readonly parts: Parts & {
      players: Players
      clubs: Clubs
      figures: Figures
      alerts: Alerts
      daily: Daily
      nights: Nights
    },
  ) {}
}
