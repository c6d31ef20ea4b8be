import { randomBytes } from 'node:crypto'
import type { PlayerStore } from './store/player-store.ts'

export interface Player {
  id: string
  /** The fingerprint of the token that is acting. */
  device: string
}

export const newId = () => randomBytes(16).toString('base64url')

/** The player of each of these tokens' fingerprints. */
export async function playersOf(store: PlayerStore, devices: string[]) {
  const players = new Map<string, Player>(devices.map((device) => [device, { id: device, device }]))
  for (const { device, player: id } of await store.devices.playersOf([...players.keys()])) {
    players.set(device, { id, device })
  }
  return players
}

export async function playerOf(store: PlayerStore, device: string): Promise<Player> {
  return (await playersOf(store, [device])).get(device) ?? { id: device, device }
}

/** The fingerprints of the tokens that act for a player. */
export async function tokensOf(store: PlayerStore, id: string): Promise<string[]> {
  const devices = (await store.devices.of(id)).map(({ device }) => device)
  // An id without any row is that of a token that has never been linked.
  return devices.length > 0 || (await store.devices.find(id)) ? devices : [id]
}

/** Neither a device nor a recovery link leads to this player. */
export async function isLost(store: PlayerStore, player: string): Promise<boolean> {
  if ((await tokensOf(store, player)).length > 0) return false
  return (await store.secrets.find({ player, kind: 'recovery' })).length === 0
}

/** Makes each of these tokens a new player, who has nothing. */
export async function startAfresh(store: PlayerStore, devices: string[]): Promise<void> {
  for (const device of devices) {
    const player = newId()
    await store.devices.save({
      device,
      player,
      browser: null,
      label: null,
      linked_at: 0,
      seen_at: 0,
    })
  }
}
