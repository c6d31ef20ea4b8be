import type { FastifyError, FastifyInstance } from 'fastify'
import { PlayerRefusal } from '../../players/identity.ts'
import type { HttpContext } from '../context.ts'
import { answerError, refuse } from '../errors.ts'
import { cookieRoutes } from './cookie-routes.ts'
import { linkRoutes } from './link-routes.ts'
import { profileRoutes } from './profile-routes.ts'

export function playerRoutes(http: FastifyInstance, context: HttpContext): void {
  void http.register(async (scope) => {
    scope.setErrorHandler<FastifyError | PlayerRefusal>((error, request, reply) =>
      error instanceof PlayerRefusal
        ? refuse(reply, error.code, error.message)
        : answerError(error, request, reply),
    )
    profileRoutes(scope, context)
    linkRoutes(scope, context)
    await scope.register((inner) => cookieRoutes(inner, context))
  })
}
