import {
  shownPadSchema,
  type PadList,
  type PartOf,
  type SavedPad,
  type WrittenRules,
} from '@tenk/protocol'
import { Allowance } from '../../lib/allowance.ts'
import { fingerprint } from '../../lib/fingerprint.ts'
import { Refused } from '../../lib/refused.ts'
import { newId } from '../players/identity.ts'
import type { Players } from '../players/players.ts'
import type { Services } from '../services.ts'
import { PadStore } from './store/pad-store.ts'
import { RuleSetStore } from './store/rule-set-store.ts'
import type { PadRow, RuleSetRow } from './store/tables.ts'

/** About what a row takes beside its body. */
const ROW_BYTES = 200

interface Needs extends Pick<Services, 'store' | 'limits' | 'clock'> {
  players: Players
}

interface Caller {
  token: string
  address: string
}

const savedIn = (row: PadRow | undefined) => (row?.body ? (JSON.parse(row.body) as SavedPad) : null)
const rulesIn = ({ body }: { body: string }) => JSON.parse(body) as WrittenRules

function ruleSetRow(holder: string, rules: WrittenRules) {
  const body = JSON.stringify(rules, Object.keys(rules).sort())
  return { holder, id: fingerprint(body), body }
}

/** A removed rule set is remembered among the deleted games, under an id that no game can have. */
const deletionOf = ({ holder, id }: RuleSetRow) => ({ holder, id: `rules:${id}` })

/** What a player's browsers have made and share: the games of the pad, and named rule sets. */
export class Pads {
  private readonly games: PadStore
  private readonly ruleSets: RuleSetStore
  private readonly added: Allowance

  constructor(private readonly needs: Needs) {
    const games = (this.games = needs.store.part(PadStore))
    const ruleSets = (this.ruleSets = needs.store.part(RuleSetStore))
    this.added = new Allowance(needs.limits.padBytesPerAddress, needs.clock)
    // A pad has typed names and no people, so it stays when one person is moved or erased.
    needs.players.keep({
      name: 'pad',
      export: async ({ id }) => ({
        games: (await games.all(id)).map((row) => ({ id: row.id, ...savedIn(row)?.game })),
        ruleSets: (await ruleSets.of(id)).map(rulesIn),
      }),
      erase: async ({ playerId, person }) => {
        if (person !== undefined) return
        await games.erase(playerId)
        await ruleSets.erase(playerId)
      },
      move: (from, into) => async (db) => {
        if (from.person !== undefined || from.playerId === into.playerId) return
        await new PadStore(db).move(from.playerId, into.playerId)
        await new RuleSetStore(db).move(from.playerId, into.playerId)
      },
    })
  }

  async list({ token }: Caller, former?: string): Promise<PadList> {
    const owner = await this.ownerOf(token, former)
    const rows = await this.games.list(owner.player)
    return { ...owner, games: rows.map(({ id, version, link }) => ({ id, version, link })) }
  }

  async get(caller: Caller, id: string): Promise<SavedPad> {
    const saved = savedIn(await this.games.find(await this.keyOf(caller, id)))
    if (!saved) throw new Refused('game_not_found')
    return saved
  }

  async save(caller: Caller, id: string, sent: PartOf<'PUT /api/me/pads/:id', 'body'>) {
    const { players, limits, clock } = this.needs
    const { player: holder, was } = await this.ownerOf(caller.token, sent.player)
    if (was !== 'same') throw new Refused('stale', 'This token stands for another player now.')
    const { versions, game } = sent
    const [version = ''] = versions
    const body = JSON.stringify({ versions, game })
    const bytes = Buffer.byteLength(body)

    const row = await this.games.find({ holder, id })
    if (row?.version === version) return { saved: true, instead: null }
    if (row && !versions.includes(row.version ?? '')) return { saved: false, instead: savedIn(row) }
    // Linking can take a player past the limits. Their games can then still be played to the end.
    const kept = await this.games.list(holder)
    const total = kept.reduce((sum, it) => sum + it.bytes, bytes - (row?.bytes ?? 0))
    const isFull = row
      ? total > limits.padBytesPerPlayer + limits.padBytes && bytes > row.bytes
      : total > limits.padBytesPerPlayer || kept.length >= limits.padsPerPlayer
    if (isFull) throw new Refused('limit_reached', 'The pad is full. Delete a game first.')
    this.charge(caller, bytes - (row?.bytes ?? -ROW_BYTES))

    const changed = { id, version, bytes, body, seen_at: clock.now() }
    return players.storeFor(holder, async (db, holder) => {
      const games = new PadStore(db)
      if (await games.save({ ...changed, holder }, versions)) return { saved: true, instead: null }
      return { saved: false, instead: savedIn(await games.find({ holder, id })) }
    })
  }

  async delete(caller: Caller, id: string): Promise<void> {
    const { players, limits, clock } = this.needs
    const key = await this.keyOf(caller, id)
    if (!(await this.games.find(key))) this.charge(caller, ROW_BYTES)
    await players.storeFor(key.holder, (db, holder) =>
      new PadStore(db).delete({ holder, id }, clock.now(), limits.deletedPadsPerPlayer),
    )
  }

  async link(caller: Caller, id: string): Promise<{ key: string }> {
    const key = await this.keyOf(caller, id)
    // A messenger may take a last dash or underscore for punctuation.
    await this.games.addLink(key, newId().replace(/[-_]/g, '0'), this.needs.clock.now())
    const link = (await this.games.find(key))?.link
    if (!link) throw new Refused('game_not_found')
    return { key: link }
  }

  async noteOnShow(caller: Caller, id: string): Promise<void> {
    await this.games.change(await this.keyOf(caller, id), { seen_at: this.needs.clock.now() })
  }

  async endLink(caller: Caller, id: string): Promise<void> {
    await this.games.change(await this.keyOf(caller, id), { link: null })
  }

  async live(link: string) {
    const row = await this.games.find({ link })
    const saved = savedIn(row)
    if (!row || !saved) throw new Refused('game_not_found', 'This link shows no game any more.')
    const quietMs = Math.max(0, this.needs.clock.now() - row.seen_at)
    return { game: shownPadSchema.parse(saved.game), quietMs }
  }

  /** It changes nothing for a device that has become another player. Sets past the limit are left out. */
  async changeRuleSets(caller: Caller, sent: PartOf<'PATCH /api/me/rule-sets', 'body'>) {
    const owner = await this.ownerOf(caller.token, sent.player)
    const { players, limits, clock } = this.needs
    const rowsOf = (sets: WrittenRules[] = []) => sets.map((it) => ruleSetRow(owner.player, it))
    const stored = await this.ruleSets.of(owner.player)
    const unchanged = { ...owner, sets: stored.map(rulesIn) }
    if (owner.was !== 'same') return unchanged

    const there = new Set(stored.map(({ id }) => id))
    const gone = rowsOf(sent.remove).filter(({ id }) => there.delete(id))
    const wanted = rowsOf(sent.add).filter(({ id }) => !there.has(id))
    for (const row of rowsOf(sent.had)) {
      const isLost = !there.has(row.id) && gone.every(({ id }) => id !== row.id)
      if (isLost && !(await this.games.find(deletionOf(row)))) wanted.push(row)
    }
    const added = wanted.slice(0, Math.max(0, limits.ruleSetsPerPlayer - there.size))
    if (gone.length + added.length === 0) return unchanged
    const bytes = added.reduce((sum, { body }) => sum + Buffer.byteLength(body) + ROW_BYTES, 0)
    this.charge(caller, bytes)

    return players.storeFor(owner.player, async (db, holder) => {
      const [games, ruleSets] = [new PadStore(db), new RuleSetStore(db)]
      for (const row of gone)
        await games.delete(deletionOf({ ...row, holder }), clock.now(), limits.deletedPadsPerPlayer)
      await ruleSets.remove(
        holder,
        gone.map(({ id }) => id),
      )
      await ruleSets.add(added.map((row) => ({ ...row, holder })))
      return { ...owner, player: holder, sets: (await ruleSets.of(holder)).map(rulesIn) }
    })
  }

  private charge({ address }: Caller, bytes: number): void {
    if (bytes <= 0) return
    if (this.added.isSpent(address)) throw new Refused('rate_limited')
    this.added.spend(address, bytes)
  }

  private async keyOf({ token }: Caller, id: string) {
    return { holder: (await this.needs.players.of(token)).id, id }
  }

  /** `former` is whom the device last saved for. A player who has been linked since is the same. */
  private async ownerOf(token: string, former?: string): Promise<Omit<PadList, 'games'>> {
    const { players } = this.needs
    const { id: player } = await players.of(token)
    const now = former === undefined || former === player ? player : await players.currentId(former)
    if (now === player) return { player, was: 'same' }
    // A link may have been made between the two readings.
    if ((await players.of(token)).id !== player) return this.ownerOf(token, former)
    return { player, was: now === null ? 'erased' : 'other' }
  }
}
