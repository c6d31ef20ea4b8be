import type { FastifyInstance } from 'fastify'
import type { HttpContext } from '../context.ts'
import { nightChangeRoutes } from './changes.ts'
import { nightViewRoutes } from './views.ts'

export function nightRoutes(http: FastifyInstance, context: HttpContext): void {
  nightViewRoutes(http, context)
  nightChangeRoutes(http, context)
}
