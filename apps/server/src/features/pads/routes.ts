import type { Router } from '../../http/router.ts'
import type { Services } from '../services.ts'
import type { Pads } from './pads.ts'

interface Needs extends Pick<Services, 'limits'> {
  pads: Pads
}

export function padRoutes(router: Router, { limits, pads }: Needs): void {
  const route = router.limitedTo(limits.padRequestsPerAddress)
  route('GET /api/me/pads', (call) => pads.list(call, call.query.player))
  route('GET /api/me/pads/:id', (call) => pads.get(call, call.params.id))
  route('PUT /api/me/pads/:id', (call) => pads.save(call, call.params.id, call.body))
  route('DELETE /api/me/pads/:id', (call) => pads.delete(call, call.params.id))
  route('PUT /api/me/pads/:id/link', (call) => pads.link(call, call.params.id))
  route('PATCH /api/me/pads/:id/link', (call) => pads.noteOnShow(call, call.params.id))
  route('DELETE /api/me/pads/:id/link', (call) => pads.endLink(call, call.params.id))
  route('POST /api/pads/live', ({ body }) => pads.live(body.key))
  route('PATCH /api/me/rule-sets', (call) => pads.changeRuleSets(call, call.body))
}
