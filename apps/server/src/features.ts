import { Alerts } from './alerts/alerts.ts'
import { Clubs } from './clubs/clubs.ts'
import { Daily } from './daily/daily.ts'
import { Figures } from './figures/figures.ts'
import { History } from './history/history.ts'
import { Nights } from './nights/nights.ts'
import { Players } from './players/players.ts'
import type { Parts } from './parts.ts'

/** Makes all that outlasts a room. Each is given the parts, and those made before it. */
export function makeFeatures(parts: Parts) {
  const players = new Players(parts)
  const clubs = new Clubs({ ...parts, players })
  const figures = new Figures(parts)
  const alerts = new Alerts({ ...parts, players, clubs })
  const daily = new Daily({ ...parts, players, clubs })
  const nights = new Nights({ ...parts, players, clubs, alerts })
  const history = new History({ ...parts, players, clubs, nights })
  return { ...parts, players, clubs, figures, alerts, daily, nights, history }
}

export type Features = ReturnType<typeof makeFeatures>
