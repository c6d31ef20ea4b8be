import { load, save } from './storage.ts'

/** A choice that this device remembers. */
class Setting<T extends string | number | boolean> {
  private current: T

  constructor(
    private readonly key: string,
    initial: T,
  ) {
    this.current = $state(load(key, (kept): kept is T => typeof kept === typeof initial) ?? initial)
  }

  get value(): T {
    return this.current
  }

  set value(value: T) {
    this.current = value
    save(this.key, value)
  }
}

export const settings = {
  /** The name and the id of the person who is using this device. Only `me.choose` sets them. */
  name: new Setting<string>('name', ''),
  person: new Setting<string>('person', ''),
  /** The player's id, once the server has said it. It changes when this device is linked. */
  player: new Setting<string>('player', ''),
  sound: new Setting<boolean>('sound', true),
  chat: new Setting<boolean>('chat', true),
  reactions: new Setting<boolean>('reactions', true),
  /** Speech input and screen readers type letters of their own, so these can be turned off. */
  letterKeys: new Setting<boolean>('letterKeys', true),
  /** Shaking the phone rolls. Off until asked for, since it needs the motion sensor. */
  shake: new Setting<boolean>('shake', false),
  /** A screen reader hears only how others' turns end. */
  brief: new Setting<boolean>('brief', false),
  /** How often this device has banked; the table gives tips until it has a few times. */
  banks: new Setting<number>('banks', 0),
}
