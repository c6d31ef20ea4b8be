/** How much each key holds, and all of them together. A key that holds nothing takes no memory. */
export class Tally {
  total = 0
  private readonly amounts = new Map<string, number>()

  /** How many keys hold something. */
  get size(): number {
    return this.amounts.size
  }

  of(key: string): number {
    return this.amounts.get(key) ?? 0
  }

  add(key: string, amount: number): void {
    const held = this.of(key) + amount
    this.total += amount
    if (held === 0) this.amounts.delete(key)
    else this.amounts.set(key, held)
  }
}
