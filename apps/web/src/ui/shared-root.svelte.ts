import { request } from '@tenk/client'
import { isLocalOnly } from '../device/route.ts'
import { root } from '../device/router.svelte.ts'
import { Request } from './request.svelte.ts'

/**
 * The game's address as other devices reach it, which is not that of a page opened on the server's
 * own machine. Make it while a component is being set up.
 */
export class SharedRoot {
  private readonly server = new Request((signal) => request(root, 'GET /api/server', { signal }))

  get url(): string {
    return this.server.value?.shareUrl ?? root
  }

  /** No address is known that works on another device. */
  get isLocalOnly(): boolean {
    return !this.server.waiting && isLocalOnly(this.url)
  }
}
