// Each feature is one folder here. It may use those that are made before it.
import type { Router } from '../http/router.ts'
import { Allowance } from '../lib/allowance.ts'
import { RoomLookup } from '../rooms/lookup.ts'
import { Alerts } from './alerts/alerts.ts'
import { alertRoutes } from './alerts/routes.ts'
import { Clubs } from './clubs/clubs.ts'
import { clubRoutes } from './clubs/routes.ts'
import { Daily } from './daily/daily.ts'
import { dailyRoutes } from './daily/routes.ts'
import { History } from './history/history.ts'
import { historyRoutes } from './history/routes.ts'
import { Nights } from './nights/nights.ts'
import { nightRoutes } from './nights/routes.ts'
import { Pads } from './pads/pads.ts'
import { padRoutes } from './pads/routes.ts'
import { Headcount } from './pairing/headcount.ts'
import { Pairing } from './pairing/pairing.ts'
import { pairingRoutes } from './pairing/routes.ts'
import { Players } from './players/players.ts'
import { playerRoutes } from './players/routes.ts'
import { Figures } from './reviews/figures.ts'
import { reviewRoutes } from './reviews/routes.ts'
import { rivalRoutes } from './rivals/routes.ts'
import type { Services } from './services.ts'
import { tableRoutes, type ServerFacts } from './tables/routes.ts'

export function makeFeatures(services: Services) {
  const { rooms, limits, clock, uptime } = services
  const players = new Players(services)
  const wrongCodes = new Allowance(limits.wrongCodesPerAddress, clock)
  const lookup = new RoomLookup(rooms, wrongCodes, uptime, (room) => players.follow(room))
  const clubs = new Clubs({ ...services, players, lookup })
  const alerts = new Alerts({ ...services, players, clubs })
  const daily = new Daily({ ...services, players, clubs })
  const nights = new Nights({ ...services, players, clubs, alerts })
  const history = new History({ ...services, players, clubs, nights, daily })
  const pairing = new Pairing({ ...services, players })
  const pads = new Pads({ ...services, players })
  const headcount = new Headcount(services)
  new Figures({ ...services, players })
  return {
    ...services,
    players,
    lookup,
    clubs,
    alerts,
    daily,
    nights,
    history,
    pairing,
    pads,
    headcount,
  }
}

export type Features = ReturnType<typeof makeFeatures>

export function featureRoutes(route: Router, features: Features, server: ServerFacts): void {
  tableRoutes(route, features, server)
  reviewRoutes(route, features)
  playerRoutes(route, features)
  historyRoutes(route, features)
  rivalRoutes(route, features)
  clubRoutes(route, features)
  nightRoutes(route, features)
  dailyRoutes(route, features)
  pairingRoutes(route, features)
  padRoutes(route, features)
  alertRoutes(route, features)
}
