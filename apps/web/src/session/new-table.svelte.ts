import { createRoom } from '@tenk/client'
import { root, router } from '../device/router.svelte.ts'
import { lastRules } from '../device/memory.ts'
import { explain } from '../i18n/refusals.ts'
import { announcer } from '../ui/announcer.svelte.ts'

type Company = 'friends' | 'computer'

/** Starts tables, and tells the room's page what to do on arriving at one. */
class NewTable {
  /** Set while the server's password is being asked for. */
  needsPassword = $state<Company | null>(null)
  private busy = false
  private opened: { code: string; company: Company } | null = null

  async open(company: Company, password?: string): Promise<void> {
    if (this.busy) return
    this.busy = true
    let made = await createRoom(root, { rules: lastRules(), password })
    // Rules remembered from another version of the game must not stop a table from starting.
    if (!made.ok && made.code === 'bad_request') made = await createRoom(root, { password })
    this.busy = false

    if (made.ok) {
      this.needsPassword = announcer.toast = null
      this.opened = { code: made.value.code, company }
      router.go(`r/${made.value.code}`)
    } else if (made.code === 'wrong_password' && password === undefined) {
      this.needsPassword = company
    } else announcer.show(explain(made.code))
  }

  /** Answers once, and only for the table that this page has just started. */
  arrive(code: string): Company | null {
    const { opened } = this
    this.opened = null
    return opened?.code === code ? opened.company : null
  }
}

export const newTable = new NewTable()
