import { createRoom, openEarly, type Result } from '@tenk/client'
import { BOT_NAMES, seatName, type BotLevel } from '@tenk/rules'
import { lastRules } from '../device/memory.ts'
import { root, router } from '../device/router.svelte.ts'
import { isObject, load, save } from '../device/storage.ts'
import { Who } from '../people/who.svelte.ts'
import { Action } from '../ui/action.svelte.ts'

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
export class NewTable extends Action {
  readonly who = new Who()
  company = $state<Company>('friends')
  needsPassword = $state(false)
  /** This device's name would be refused at the table, so none has been made. */
  needsName = $state(false)

  private readonly left = new AbortController()

  constructor() {
    super('shown')
    // Someone who has gone on to another page is not pulled away from it.
    $effect(() => () => this.left.abort())
  }

  async start(company: Company, password?: string): Promise<void> {
    if (this.waiting) return
    this.company = company
    this.failed = null
    this.needsName = seatName(this.who.name, 1) === null
    if (this.needsName || !(await this.guard(() => this.who.settle()))) return
    // The table's socket opens while the table is being made.
    if (company === 'computer') openEarly(root)
    await this.run(
      () => this.create(password),
      (made) => {
        if (!made) return
        planTable(made.code, company)
        router.go(`r/${made.code}`)
      },
    )
  }

  /** Gives null where a password has yet to be asked for. */
  private async create(password?: string): Promise<Result<{ code: string } | null>> {
    const { signal } = this.left
    let made = await createRoom(root, { rules: lastRules(), password }, { signal })
    // Rules remembered from another version of the game must not stop a table from starting.
    if (!made.ok && made.code === 'bad_request')
      made = await createRoom(root, { password }, { signal })
    if (made.ok || made.code !== 'wrong_password' || password !== undefined) return made
    this.needsPassword = true
    return { ok: true, value: null }
  }

  readonly giveUp = (): void => {
    this.needsPassword = this.needsName = false
    this.failed = null
  }
}
