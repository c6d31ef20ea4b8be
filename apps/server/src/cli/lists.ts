import { groupBy } from '../lib/group-by.ts'
import { storedState } from '../features/players/export.ts'
import { summaryIn } from '../rooms/indexing/listing.ts'
import { ClubStores } from '../features/clubs/store/index.ts'
import { OverviewStore } from '../store/overview.ts'
import type { Store } from '../store/store.ts'
import { columns, minuteOf } from './columns.ts'

const LINES_SHOWN = 100
const CLUBS_PER_READ = 500

const fold = (text: string) => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase()

/** The latest lines that hold some text, whatever its case and accents. */
class List {
  private lines: { at: number; cells: string[] }[] = []
  private found = 0

  constructor(
    private readonly headings: string[],
    private readonly wanted: string,
  ) {}

  add(at: number, cells: string[]): void {
    if (!fold(cells.join(' ')).includes(fold(this.wanted.trim()))) return
    this.found++
    if (this.lines.push({ at, cells }) > 10 * LINES_SHOWN) this.keepLatest()
  }

  text(things: string): string {
    if (this.found === 0) return this.wanted ? `No ${things} match.` : `There are no ${things}.`
    this.keepLatest()
    const rows = this.lines.map(({ at, cells }) => cells.toSpliced(1, 0, minuteOf(at)))
    const rest = this.found - rows.length
    const more = rest > 0 ? `\n${rest} more. To find one, add a part of its name or code.` : ''
    return columns([this.headings.toSpliced(1, 0, 'Last used'), ...rows]) + more
  }

  private keepLatest(): void {
    this.lines = this.lines.sort((a, b) => b.at - a.at).slice(0, LINES_SHOWN)
  }
}

export async function listTables(store: Store, wanted: string): Promise<string> {
  const list = new List(['Code', 'Phase', 'Club', 'Name and players'], wanted)
  for await (const listing of store.part(OverviewStore).listings()) {
    const { room, phase, club, name, changed_at } = listing
    const players = summaryIn(listing).seats.map((seat) => seat.name)
    list.add(changed_at, [room, phase, club ?? '', (name ? `${name}: ` : '') + players.join(', ')])
  }
  return list.text('tables')
}

export async function listClubs(store: Store, wanted: string): Promise<string> {
  const list = new List(['Code', 'Members', 'Games', 'Name'], wanted)
  for (let after: string | undefined = ''; after !== undefined;) {
    const clubs = await store.part(ClubStores).clubs.list(after, CLUBS_PER_READ)
    for (const { code, name, members, games, created_at, played_at } of clubs)
      list.add(Math.max(played_at ?? 0, created_at), [code, `${members}`, `${games}`, name])
    after = clubs.at(-1)?.code
  }
  return list.text('clubs')
}

export async function listPlayers(store: Store, wanted: string): Promise<string> {
  const overview = store.part(OverviewStore)
  const linked = await overview.linked()
  const players = new Map<string, { names: Set<string>; games: number; at: number }>()

  function note(holder: string | null, name: string, games: number, at: number): void {
    const id = holder && (linked.get(holder) ?? holder)
    if (!id) return
    const known = players.get(id) ?? { names: new Set<string>(), games: 0, at }
    const names = known.names.add(name)
    players.set(id, { names, games: known.games + games, at: Math.max(known.at, at) })
  }

  for (const { holder, name, games, at } of await overview.names()) note(holder, name, games, at)
  for await (const listing of overview.listings()) {
    for (const { playerId, name } of summaryIn(listing).seats)
      note(playerId, name, 0, listing.changed_at)
  }
  for (const [room, chatters] of groupBy(await overview.chatters(), ({ room }) => room)) {
    const chat = (await storedState(store, room))?.chat ?? []
    for (const { holder, changed_at } of chatters) {
      for (const { playerId, name } of chat)
        if (playerId === holder) note(holder, name ?? '(no name)', 0, changed_at)
    }
  }
  for (const { player, name } of await overview.currentNames()) players.get(player)?.names.add(name)
  const list = new List(['Id', 'Games', 'Names'], wanted)
  for (const [id, { names, games, at }] of players)
    list.add(at, [id, `${games}`, [...names].join(', ')])
  return list.text('players')
}
