import { EventEmitter } from 'node:events'

/** The way to the other servers. */
export interface Relay {
  announce(topic: string, text: string): void
  onAnnouncement(listener: (topic: string, text: string) => void): void
}

/** Tells every server something at once. It may not reach the others, so it is only a shortcut. */
export class Broadcast {
  private readonly events = new EventEmitter()

  constructor(private readonly relay: Relay | null) {
    relay?.onAnnouncement((topic, text) => this.events.emit(topic, text))
  }

  on(topic: string, listener: (text: string) => void): void {
    this.events.on(topic, listener)
  }

  send(topic: string, text: string): void {
    this.events.emit(topic, text)
    this.sendToOthers(topic, text)
  }

  sendToOthers(topic: string, text: string): void {
    this.relay?.announce(topic, text)
  }
}
