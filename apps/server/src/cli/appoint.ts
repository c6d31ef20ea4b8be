import { appointOrganiser } from '../features/clubs/organisers.ts'
import { Failure } from '../lib/failure.ts'
import { printable } from '../lib/printable.ts'
import type { Store } from '../store/store.ts'
import { columns } from './columns.ts'

export async function appoint(store: Store, code: string, who: string): Promise<string> {
  const outcome = await appointOrganiser(store, code, who)
  if (!outcome) throw new Failure(`There is no club "${printable(code)}". See tenk clubs.`)
  const { club, appointed, members } = outcome
  if (appointed !== null) return printable(`${appointed} is now an organiser of ${club}.`)
  const rows = members.map(({ id, name, organiser }) => [id, organiser ? 'yes' : '', name])
  throw new Failure(
    `"${printable(who)}" is not exactly one member of that club. Give a name or an id from these:\n` +
      columns([['Id', 'Organiser', 'Name'], ...rows]),
  )
}
