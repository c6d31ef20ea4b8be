import { EventEmitter } from 'node:events'

/** Tells every server something at once. It may not reach the others, so it is only a shortcut. */
export class Broadcast {
  /** Set where there are other servers. */
  sendToPeers: ((topic: string, text: string) => void) | undefined
  private readonly events = new EventEmitter()

  on(topic: string, listener: (text: string) => void): void {
    this.events.on(topic, listener)
  }

  send(topic: string, text: string): void {
    this.receive(topic, text)
    this.sendToPeers?.(topic, text)
  }

  receive(topic: string, text: string): void {
    this.events.emit(topic, text)
  }
}
