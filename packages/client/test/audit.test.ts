import type { GameView, RoomView } from '@tenk/protocol'
import {
  choicesOf,
  commitmentOf,
  newGame,
  play,
  PRESETS,
  replay,
  throwerOf,
  type GameRecord,
  type Move,
} from '@tenk/rules'
import { describe, expect, it } from 'vitest'
import { audit } from '../src/audit.ts'
import { memoryNotebook, DiceRecorder } from '../src/dice-seen.ts'

const rules = { ...PRESETS.tenk, target: 1000, opening: 0 }
const SECRET = 'ab'.repeat(32)
const OTHER_SECRET = 'cd'.repeat(32)
const OWN = '1'.repeat(32)
const OTHERS = '2'.repeat(32)
const DEVICE = 'this device'
const SEAT = 7

/** A game that is true to its own secret and entropy, in which each player banks at once. */
function recordOf(secret = SECRET, entropy = [OWN, OTHERS], id = 'game'): GameRecord {
  const thrower = throwerOf(secret, entropy)
  const moves: Move[] = []
  let game = newGame(2)
  while (!game.over) {
    const hold = choicesOf(rules, game).find(({ hold }) => hold.length > 0)?.hold
    const played = play(rules, game, { type: hold ? 'bank' : 'roll', hold: hold ?? [] }, thrower)
    if (!played.ok) throw new Error(played.code)
    moves.push({ ...played.outcome, step: moves.length + 1, by: 'person' })
    game = played.game
  }
  const { over, winner } = game
  const fairness = { commitment: commitmentOf(secret), entropy, secret }
  const scores = [...game.scores]
  return { format: 1, id, rules, players: ['A', 'B'], moves, scores, over, winner, fairness }
}

/** A device's recorder, with the ways in which a server shows it things. */
function device() {
  const notebook = memoryNotebook()
  const recorder = new DiceRecorder(notebook)
  return {
    recorder,
    stir(commitment = commitmentOf(SECRET)) {
      recorder.sawNext(commitment)
      recorder.stirred(commitment, OWN, [SEAT], DEVICE)
    },
    watch(
      record: GameRecord,
      { from = 0, to = Infinity, holder = DEVICE, as = DEVICE, date = '' } = {},
    ) {
      const daily = date ? { date } : undefined
      const room = { fairness: record.fairness, seats: [{ id: SEAT, device: holder }], daily }
      for (const { move } of replay(record).moves.slice(from, to)) {
        const over = move.step === record.moves.length
        const game = { id: record.id, step: move.step, seats: [SEAT, SEAT + 1], last: move, over }
        recorder.sawGame(room as unknown as RoomView, game as GameView, as)
      }
    },
    audit: (record: GameRecord) => audit(record, notebook.read(), 'game'),
  }
}

const kindsOf = ({ faults }: ReturnType<typeof audit>) => [...new Set(faults.map((it) => it.kind))]
const honest = recordOf()
const throws = honest.moves.filter(({ type }) => type === 'roll').length

describe('an honest game', () => {
  it('passes however often restarts replace the commitment, before it or after', () => {
    const player = device()
    const restarts = (from: number) => {
      for (let n = from; n < from + 10; n++) player.stir(commitmentOf(String(n).repeat(32)))
    }
    restarts(10)
    player.stir()
    player.watch(honest)
    restarts(20)
    expect(player.audit(honest)).toMatchObject({ faults: [], throwsSeen: throws, stirred: true })
  })

  it('passes for a player, who saw everything', () => {
    const player = device()
    player.stir()
    player.watch(honest)
    const all = { faults: [], throws, throwsSeen: throws, committedEarly: true, stirred: true }
    expect(player.audit(honest)).toEqual(all)
  })

  it('passes for a latecomer and a stranger, and claims no more than they saw', () => {
    const unproven = { faults: [], throws, committedEarly: false, stirred: false }
    const latecomer = device()
    latecomer.watch(honest, { from: 1 })
    expect(latecomer.audit(honest)).toEqual({ ...unproven, throwsSeen: throws - 1 })
    expect(device().audit(honest)).toEqual({ ...unproven, throwsSeen: 0 })
  })

  it('passes when every push comes twice', () => {
    const player = device()
    player.watch(honest)
    player.watch(honest)
    expect(player.audit(honest)).toMatchObject({ faults: [], throwsSeen: throws })
  })

  it('keeps a slow game through many quick ones, and minds no throw that it missed', () => {
    const player = device()
    player.stir()
    player.watch(honest, { to: 1 })
    for (let n = 10; n < 70; n++) player.watch(recordOf(String(n).repeat(32), [OWN], `quick ${n}`))
    player.watch(honest, { from: honest.moves.length - 1 })
    expect(player.audit(honest)).toMatchObject({ faults: [], committedEarly: true, stirred: true })
    expect(player.audit(honest).throwsSeen).toBeLessThan(throws)
    expect(kindsOf(player.audit(recordOf(OTHER_SECRET)))).toContain('other_commitment')
  })

  it('expects no entropy that was given under the id from before a link', () => {
    const linked = device()
    const record = recordOf(SECRET, [OTHERS])
    linked.stir()
    linked.watch(record, { holder: 'the other id', as: 'the other id' })
    expect(linked.audit(record)).toMatchObject({ faults: [], stirred: false })
  })

  it('lets two daily games in one browser share their day’s commitment', () => {
    const player = device()
    player.watch(recordOf(SECRET, [OWN, OTHERS], 'before linking'), { date: '2026-01-01' })
    player.watch(honest, { date: '2026-01-01' })
    expect(player.audit(honest)).toMatchObject({ faults: [], throwsSeen: throws })
  })

  it('expects no entropy from a device that gave its seat away before the start', () => {
    const former = device()
    const record = recordOf(SECRET, [OTHERS])
    former.stir()
    former.watch(record, { holder: 'another device' })
    expect(former.audit(record)).toMatchObject({ faults: [], stirred: false })
  })
})

describe('a server is caught that', () => {
  it('throws dice that do not follow its secret', () => {
    const loaded = { ...recordOf(OTHER_SECRET), fairness: honest.fairness }
    expect(kindsOf(device().audit(loaded))).toEqual(['throw'])
  })

  it('reveals another secret, or none', () => {
    const revealing = (secret: string | null) =>
      kindsOf(device().audit({ ...honest, fairness: { ...honest.fairness, secret } }))
    expect(revealing(OTHER_SECRET)).toEqual(['commitment'])
    expect(revealing(null)).toEqual(['secret_missing'])
  })

  it('shows loaded dice, and then files an honest game', () => {
    const player = device()
    player.watch({ ...recordOf(OTHER_SECRET), fairness: honest.fairness })
    expect(kindsOf(player.audit(honest))).toEqual(['other_throw'])
  })

  it.each(['game', 'another id'])('files a game of another secret under "%s"', (id) => {
    const player = device()
    player.watch(honest)
    const filed = recordOf(OTHER_SECRET, [OWN, OTHERS], id)
    expect(kindsOf(player.audit(filed))).toContain('other_commitment')
  })

  it('changes the entropy after the start', () => {
    const player = device()
    player.watch(honest)
    expect(kindsOf(player.audit(recordOf(SECRET, [OTHERS, OWN])))).toContain('other_entropy')
  })

  it('accepts a stir and leaves it out', () => {
    const player = device()
    const record = recordOf(SECRET, [OTHERS])
    player.stir()
    player.watch(record)
    expect(kindsOf(player.audit(record))).toEqual(['own_entropy_missing'])
  })

  it('shows one throw in two ways', () => {
    const player = device()
    player.watch(honest)
    player.watch({ ...recordOf(OTHER_SECRET), fairness: honest.fairness })
    expect(kindsOf(player.audit(honest))).toContain('contradicted')
  })

  it('uses a secret that it has revealed before', () => {
    const player = device()
    player.watch(recordOf(SECRET, [OWN, OTHERS], 'earlier game'))
    player.watch(honest)
    expect(kindsOf(player.audit(honest))).toEqual(['contradicted'])
  })

  it('starts under another commitment than it announced', () => {
    const player = device()
    player.stir(commitmentOf(OTHER_SECRET))
    player.recorder.sawSwap(honest.fairness.commitment)
    player.watch(honest)
    expect(kindsOf(player.audit(honest))).toEqual(['contradicted'])
  })
})
