import type { GameView, RoomView } from '@tenk/protocol'

/** What one device saw of one game's dice, to hold the server to when the game is over. */
export interface DiceSeen {
  commitment: string
  /** The commitment was seen before its game began. */
  early: boolean
  /** This device's entropy, once the server has accepted it, and the seats that it then had. */
  stir?: { entropy: string; seats: number[] }
  gameId?: string
  /** The list of entropies as first shown in the game. */
  entropy?: string[]
  /** The stirring seat began the game on this device, so its entropy must be in the list. */
  stirCounts?: boolean
  /** The faces that were thrown, by step. */
  throws: Record<number, number[]>
  /** The server showed two different versions of one throw, commitment or list of entropies. */
  contradicted?: boolean
}

/** Where games outlive a reload. */
export interface Notebook {
  read(): DiceSeen[]
  write(games: DiceSeen[]): void
}

const GAMES_KEPT = 6

export function memoryNotebook(): Notebook {
  let kept: DiceSeen[] = []
  return { read: () => kept, write: (games) => (kept = games) }
}

const differ = (a: unknown[], b: unknown[]) => a.join() !== b.join()

/** Notes commitments, entropy and throws as they are shown. The first version of each stands. */
export class DiceRecorder {
  constructor(private readonly notebook: Notebook) {}

  about(commitment: string): DiceSeen | undefined {
    return this.notebook.read().find((each) => each.commitment === commitment)
  }

  sawNext(commitment: string): void {
    if (!this.about(commitment)) this.note({ commitment, early: true, throws: {} })
  }

  stirred(commitment: string, entropy: string, seats: number[]): void {
    const known = this.about(commitment)
    if (known) this.note({ ...known, stir: { entropy, seats } })
  }

  /** `room` must be the push that belongs with `game`. */
  sawGame(room: RoomView, game: GameView, device: string): void {
    if (!room.fairness) return
    const { commitment, entropy } = room.fairness
    const known = this.notebook.read().find((each) => each.gameId === game.id)
    const seen = known ?? this.open(commitment, room, game, device)
    const thrown = game.last?.type === 'roll' ? game.last.thrown : undefined
    const step = game.last?.step ?? game.step
    const shown = seen.throws[step]
    const contradicted =
      seen.contradicted ||
      seen.commitment !== commitment ||
      differ(seen.entropy ?? entropy, entropy) ||
      (shown !== undefined && differ(shown, thrown ?? []))
    const throws = thrown && !shown ? { ...seen.throws, [step]: thrown } : seen.throws
    this.note({ entropy, ...seen, throws, contradicted })
  }

  /** The server began a game under another commitment than the one that it had just announced. */
  sawSwap(used: string): void {
    this.note({ commitment: used, early: false, throws: {}, contradicted: true })
  }

  private open(commitment: string, room: RoomView, game: GameView, device: string): DiceSeen {
    const before = this.about(commitment) ?? { commitment, early: false, throws: {} }
    const stirCounts = room.seats.some(
      ({ id, device: holder }) =>
        holder === device && game.seats.includes(id) && before.stir?.seats.includes(id),
    )
    // A commitment that already served another game has a secret that everyone knows.
    const contradicted = before.contradicted || before.gameId !== undefined
    return { ...before, gameId: game.id, throws: {}, stirCounts, contradicted }
  }

  private note(seen: DiceSeen): void {
    const others = this.notebook.read().filter((each) => each.commitment !== seen.commitment)
    const all = [...others, seen]
    // Commitments that a restart has replaced are counted apart, so that they push out no game.
    const latest = (played: boolean) =>
      all.filter(({ gameId }) => (gameId !== undefined) === played).slice(-GAMES_KEPT)
    const kept = new Set([...latest(true), ...latest(false)])
    this.notebook.write(all.filter((each) => kept.has(each)))
  }
}
