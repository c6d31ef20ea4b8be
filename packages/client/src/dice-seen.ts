import type { GameView, RoomView } from '@tenk/protocol'

/** What one device saw of one game's dice, to hold the server to when the game is over. */
export interface DiceSeen {
  commitment: string
  /** The commitment was seen before its game began. */
  early: boolean
  /** This device's entropy, once the server has accepted it, with the seats and the id that it then had. */
  stir?: { entropy: string; seats: number[]; device?: string }
  gameId?: string
  /** The list of entropies as first shown in the game. */
  entropy?: string[]
  /** The stirring seat began the game on this device, so its entropy must be in the list. */
  stirCounts?: boolean
  /** The faces that were thrown, by step. */
  throws: Record<number, number[]>
  /** The server showed two different versions of one throw, commitment or list of entropies. */
  contradicted?: boolean
  /** The game was seen to be over. */
  over?: boolean
}

/** Where games outlive a reload. */
export interface Notebook {
  read(): DiceSeen[]
  write(games: DiceSeen[]): void
}

/** Each stage has room of its own, so that quick games push out none that lasts for weeks. */
const KEPT = { announced: 50, playing: 50, over: 12 }

const stageOf = ({ gameId, over }: DiceSeen) => (over ? 'over' : gameId ? 'playing' : 'announced')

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

  stirred(commitment: string, entropy: string, seats: number[], device?: string): void {
    const known = this.about(commitment)
    if (known) this.note({ ...known, stir: { entropy, seats, device } })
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
    this.note({ entropy, ...seen, throws, contradicted, over: game.over })
  }

  /** The server began a game under another commitment than the one that it had just announced. */
  sawSwap(used: string): void {
    this.note({ commitment: used, early: false, throws: {}, contradicted: true })
  }

  private open(commitment: string, room: RoomView, game: GameView, device: string): DiceSeen {
    const before = this.about(commitment) ?? { commitment, early: false, throws: {} }
    const { seats = [], device: stirredAs = device } = before.stir ?? {}
    // Linking may have given this device another id, under which it has not stirred.
    const stirCounts =
      stirredAs === device &&
      room.seats.some(
        ({ id, device: holder }) =>
          holder === device && game.seats.includes(id) && seats.includes(id),
      )
    // A commitment that served another game has a known secret. A day's games rightly share theirs.
    const contradicted = before.contradicted || (before.gameId !== undefined && !room.daily)
    return { ...before, gameId: game.id, throws: {}, stirCounts, contradicted }
  }

  private note(seen: DiceSeen): void {
    const others = this.notebook.read().filter((each) => each.commitment !== seen.commitment)
    const places = { ...KEPT }
    const newestFirst = [...others, seen].reverse()
    this.notebook.write(newestFirst.filter((each) => places[stageOf(each)]-- > 0).reverse())
  }
}
