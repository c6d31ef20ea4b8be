import { newToken } from '@tenk/client'
import type { CreateClub, CreatedClub, RefusalCode } from '@tenk/protocol'
import { api } from '../device/api.ts'

/** Makes one club, however often it is asked and whichever answers are lost. */
export class NewClub {
  failed = $state<RefusalCode | null>(null)
  needsPassword = $state(false)

  private readonly id = newToken()

  async make(wanted: CreateClub): Promise<CreatedClub | null> {
    const { timeZone } = new Intl.DateTimeFormat().resolvedOptions()
    this.failed = null
    const made = await api('POST /api/clubs', { body: { ...wanted, id: this.id, timeZone } })
    if (made.ok) return made.value
    if (made.code === 'wrong_password' && !this.needsPassword) this.needsPassword = true
    else this.failed = made.code
    return null
  }
}
