import type { FastifyInstance } from 'fastify'
import type { HttpContext } from '../context.ts'
import { claimRoutes } from './claim-routes.ts'
import { clubGameRoutes } from './game-routes.ts'
import { makingRoutes } from './making-routes.ts'
import { memberRoutes } from './member-routes.ts'
import { settingRoutes } from './setting-routes.ts'
import { standingRoutes } from './standing-routes.ts'

export function clubRoutes(http: FastifyInstance, context: HttpContext): void {
  for (const add of [
    makingRoutes,
    standingRoutes,
    memberRoutes,
    claimRoutes,
    settingRoutes,
    clubGameRoutes,
  ]) {
    add(http, context)
  }
}
