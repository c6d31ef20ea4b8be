import { MAX_NIGHT_PEOPLE, type Night, type OpenNight } from '@tenk/protocol'
import { api } from '../../device/api.ts'
import { explainForClub } from '../../i18n/clubs.ts'
import { n } from '../../i18n/night.ts'
import { announcer } from '../../ui/announcer.svelte.ts'
import { confirm } from '../../ui/question.svelte.ts'

/** What a member or an organiser can do to a night. Each may be sent twice, and says if it fails. */
export class NightActions {
  constructor(
    private readonly code: () => string,
    /** Is given the night as it is afterwards, or nothing if that is not known. */
    private readonly onchange: (night?: Night | null) => void,
  ) {}

  readonly open = (night: OpenNight) => this.send('POST', '', night)
  readonly checkIn = (member: string) => this.send('POST', '/checkin', { member })
  readonly seat = (member: string) => this.send('POST', '/seats', { member })
  readonly next = (round: number) => this.send('POST', '/next', { round })

  async excuse(member: string, name: string, inGame: boolean): Promise<void> {
    const { excuseTitle, excuseWhy, excuse } = n.organise
    const question = { title: excuseTitle(name), detail: excuseWhy, yes: excuse }
    if (!inGame || (await confirm(question))) await this.send('DELETE', `/checkin/${member}`)
  }

  async endTable(table: string, number: number): Promise<void> {
    const { endTableTitle, endTableWhy, endTable } = n.organise
    const question = { title: endTableTitle(number), detail: endTableWhy, yes: endTable }
    if (await confirm(question)) await this.send('POST', `/tables/${table}/end`)
  }

  async close(): Promise<void> {
    const { closeTitle, closeWhy, close } = n.organise
    if (await confirm({ title: closeTitle, detail: closeWhy, yes: close }))
      await this.send('DELETE', '')
  }

  private async send(method: 'POST' | 'DELETE', path: string, body?: object): Promise<void> {
    const answer = await api<Night | null>(method, `clubs/${this.code()}/night${path}`, body)
    if (answer.ok) return this.onchange(answer.value)
    const full = answer.code === 'limit_reached'
    announcer.show(full ? n.night.full(MAX_NIGHT_PEOPLE) : explainForClub(answer.code))
    this.onchange()
  }
}
