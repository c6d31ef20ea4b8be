import type { Result } from '@tenk/client'
import { MAX_NIGHT_PEOPLE, type Night, type OpenNight } from '@tenk/protocol'
import { api } from '../../device/api.ts'
import { explainForClub } from '../../clubs/words/index.ts'
import { nightWords } from '../../i18n/night.ts'
import { announcer } from '../../ui/announcer.svelte.ts'
import { confirm } from '../../ui/question.svelte.ts'

/** What a member or an organiser can do to a night. Each may be sent twice, and says if it fails. */
export class NightActions {
  constructor(
    private readonly code: () => string,
    /** Is given the night as it is afterwards, or nothing if that is not known. */
    private readonly onchange: (night?: Night | null) => void,
  ) {}

  readonly open = (night: OpenNight) =>
    this.send(api('POST /api/clubs/:code/night', { code: this.code(), body: night }))
  readonly checkIn = (member: string) =>
    this.send(api('POST /api/clubs/:code/night/checkin', { code: this.code(), body: { member } }))
  readonly seat = (member: string) =>
    this.send(api('POST /api/clubs/:code/night/seats', { code: this.code(), body: { member } }))
  readonly next = (round: number) =>
    this.send(api('POST /api/clubs/:code/night/next', { code: this.code(), body: { round } }))

  async excuse(member: string, name: string, inGame: boolean): Promise<void> {
    const { excuseTitle, excuseWhy, excuse } = nightWords.organise
    const question = { title: excuseTitle(name), detail: excuseWhy, yes: excuse }
    if (!inGame || (await confirm(question)))
      await this.send(
        api('DELETE /api/clubs/:code/night/checkin/:member', { code: this.code(), member }),
      )
  }

  async endTable(table: string, number: number): Promise<void> {
    const { endTableTitle, endTableWhy, endTable } = nightWords.organise
    const question = { title: endTableTitle(number), detail: endTableWhy, yes: endTable }
    if (await confirm(question))
      await this.send(
        api('POST /api/clubs/:code/night/tables/:table/end', { code: this.code(), table }),
      )
  }

  async close(): Promise<void> {
    const { closeTitle, closeWhy, close } = nightWords.organise
    if (await confirm({ title: closeTitle, detail: closeWhy, yes: close }))
      await this.send(api('DELETE /api/clubs/:code/night', { code: this.code() }))
  }

  private async send(asking: Promise<Result<Night | null>>): Promise<void> {
    const answer = await asking
    if (answer.ok) return this.onchange(answer.value)
    const full = answer.code === 'limit_reached'
    announcer.show(full ? nightWords.night.full(MAX_NIGHT_PEOPLE) : explainForClub(answer.code))
    this.onchange()
  }
}
