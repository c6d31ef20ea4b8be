import { createRoom } from '@tenk/client'
import type { RefusalCode } from '@tenk/protocol'
import { BOT_NAMES, seatName, type BotLevel } from '@tenk/rules'
import { lastRules } from '../device/memory.ts'
import { root, router } from '../device/router.svelte.ts'
import { isObject, load, save } from '../device/storage.ts'
import { Who } from '../people/who.svelte.ts'

type Company = 'friends' | 'computer'

/** A table that this device has started and not yet sat down at. It outlasts a reload. */
interface Plan {
  code: string
  company: Company
}

const isPlan = (value: unknown): value is Plan =>
  isObject(value) && 'code' in value && 'company' in value

export function plannedCompany(code: string): Company | null {
  const plan = load('newTable', isPlan)
  return plan?.code === code ? plan.company : null
}

export const planTable = (code: string, company: Company) => save('newTable', { code, company })
export const forgetPlan = () => save('newTable', null)

const isLevel = (value: unknown): value is BotLevel => Object.hasOwn(BOT_NAMES, String(value))

/** The bot that "Play the computer" seats. */
export const computerLevel = () => load('level', isLevel) ?? 'perfect'

/** Starts a table from one page, and leads to it. */
export class NewTable {
  readonly who = new Who()
  company = $state<Company>('friends')
  waiting = $state(false)
  failed = $state<RefusalCode | null>(null)
  needsPassword = $state(false)
  /** This device's name would be refused at the table, so none has been made. */
  needsName = $state(false)

  private password: string | undefined
  private readonly left = new AbortController()

  constructor() {
    // Someone who has gone on to another page is not pulled away from it.
    $effect(() => () => this.left.abort())
  }

  async start(company: Company, password?: string): Promise<void> {
    if (this.waiting) return
    this.company = company
    this.password = password
    this.failed = null
    this.needsName = seatName(this.who.name, 1) === null
    if (this.needsName) return
    this.waiting = true
    const { signal } = this.left
    if (!(await this.who.settle())) {
      this.waiting = false
      return
    }
    let made = await createRoom(root, { rules: lastRules(), password }, { signal })
    // Rules remembered from another version of the game must not stop a table from starting.
    if (!made.ok && made.code === 'bad_request')
      made = await createRoom(root, { password }, { signal })
    this.waiting = false

    if (made.ok) {
      planTable(made.value.code, company)
      router.go(`r/${made.value.code}`)
    } else if (made.code === 'wrong_password' && password === undefined) this.needsPassword = true
    else this.failed = made.code
  }

  readonly giveUp = (): void => {
    this.needsPassword = this.needsName = false
    this.failed = null
  }

  readonly retry = (): void => void this.start(this.company, this.password)
}
