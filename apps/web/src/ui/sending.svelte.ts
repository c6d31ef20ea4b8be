/** Runs one action at a time, for a control that must ignore a second tap while it waits. */
export class Sending {
  busy = $state(false)

  async run(action: () => unknown): Promise<void> {
    if (this.busy) return
    this.busy = true
    try {
      await action()
    } finally {
      this.busy = false
    }
  }
}
