/** The benchmark, which also uses this, has no types of the DOM. */
declare const localStorage: {
  getItem(key: string): string | null
  setItem(key: string, value: string): void
}

/** Runs in the page. A device's entropy goes into the dice, so it too must repeat. */
export function seedRandomness(device: number): void {
  crypto.getRandomValues = (array) => {
    let state = Number(localStorage.getItem('seed') ?? device * 7919)
    const bytes = new Uint8Array(array.buffer)
    for (const at of bytes.keys()) bytes[at] = (state = (state * 48271) % 2147483647) >> 8
    localStorage.setItem('seed', String(state))
    return array
  }
}
