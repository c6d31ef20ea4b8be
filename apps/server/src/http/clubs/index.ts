import type { FastifyInstance } from 'fastify'
import type { HttpContext } from '../context.ts'

export function clubRoutes(_http: FastifyInstance, _context: HttpContext): void {}
