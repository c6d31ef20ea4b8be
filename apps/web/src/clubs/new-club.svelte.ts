import { newToken } from '@tenk/client'
import type { CreateClub, CreatedClub } from '@tenk/protocol'
import { api } from '../device/api.ts'
import { Action } from '../ui/action.svelte.ts'

/** Makes one club, however often it is asked and whichever answers are lost. */
export class NewClub extends Action {
  needsPassword = $state(false)

  private readonly id = newToken()

  constructor() {
    super('shown')
  }

  async make(wanted: CreateClub, done: (club: CreatedClub) => unknown): Promise<boolean> {
    const { timeZone } = new Intl.DateTimeFormat().resolvedOptions()
    const body = { ...wanted, id: this.id, timeZone }
    const isMade = await this.run(() => api('POST /api/clubs', { body }), done)
    // A password that has not been asked for yet is no fault.
    if (this.failed === 'wrong_password' && !this.needsPassword) {
      this.needsPassword = true
      this.failed = null
    }
    return isMade
  }
}
