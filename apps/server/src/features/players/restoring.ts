import { setJob } from '../../store/jobs.ts'
import { PlayerStore } from './store/player-store.ts'
import { ERASED, type SecretRow } from './store/tables.ts'
import { OverviewStore } from '../../store/overview.ts'
import type { Store } from '../../store/store.ts'
import { UNLINK } from './devices.ts'
import { endPerson, queueErasure } from './erasure.ts'
import { isLost, playerOf, startAfresh } from './identity.ts'
import { bringPerson, joinPlayers } from './joining.ts'
import { moveJob } from './moves.ts'

// The present data may be older than the backup, or have nothing to do with it. So nothing goes
// because it is missing there, but only where the present data shows that it was ended.

/** Gives how many players it erased. */
async function eraseAgain(restored: Store, present: PlayerStore, at: number): Promise<number> {
  const ids = await present.devices.erased()
  const spared = await present.people.goneFrom(ids)
  const erasedPeople = await present.people.formerOf(ERASED)
  await restored.part(PlayerStore).change(async (store) => {
    for (const { holder, person, player } of [...spared, ...erasedPeople]) {
      const row = (await store.people.of(holder)).find(({ id }) => id === person)
      if (!row) continue
      if (player !== ERASED) {
        // Whoever had moved out before their player was erased moves out again.
        const into = await store.devices.playerOf(player)
        if (into === null || into === holder) continue
        await bringPerson(store, row, into, undefined)
        await store.apply(moveJob(holder, at))
      } else if (!ids.includes(holder)) await endPerson(store, { playerId: holder, person }, at)
    }
  })
  let erased = 0
  for (const id of ids) {
    // A former id holds nothing itself, yet it leads to its player.
    const player = await restored.part(PlayerStore).devices.playerOf(id)
    if (player === null) continue
    if (await restored.part(OverviewStore).knows(player)) erased++
    await queueErasure(restored, player, at)
  }
  return erased
}

/** Gives a player whose last device has gone the way back in that they have in the present data. */
async function keepReachable(store: PlayerStore, present: PlayerStore, id: string, at: number) {
  const player = await present.devices.playerOf(id)
  if (player === null || !(await isLost(store, id))) return
  const [link] = await present.secrets.find({ player, kind: 'recovery' })
  const [latest] = await present.devices.of(player)
  if (link && (await store.secrets.find({ hash: link.hash })).length === 0) {
    await store.secrets.add({ ...link, player: id }, { hash: link.hash }, 1)
  }
  if (!latest) return
  const own = await playerOf(store, latest.device)
  await store.devices.save({ ...latest, player: own.id })
  await joinPlayers(store, own.id, id)
  await store.apply(moveJob(own.id, at))
}

async function unlinkAgain(store: PlayerStore, present: PlayerStore, at: number): Promise<number> {
  const browsers = new Set<string>()
  const players = new Set<string>()
  for (const { device, player: now } of await present.devices.cutOff()) {
    const row = await store.devices.find(device)
    const player = row?.player ?? device
    const isSame =
      (await present.devices.playerOf(player)) === now ||
      (await store.devices.playerOf(now)) === player
    // A token with a row and no browser has been cut off already, and has not been used since.
    if (isSame || row?.browser === null) continue
    await startAfresh(store, [device])
    const browser = row?.browser ?? device
    const stays = await present.devices.of((await present.devices.playerOf(player)) ?? player)
    // The cookie has only replaced one of a browser's tokens.
    const isRetired = stays.some((each) => each.browser === browser)
    await store.apply(setJob(UNLINK, device, at, isRetired ? '' : player))
    players.add(player)
    if (isRetired) continue
    browsers.add(browser)
    await store.secrets.drop({ player, browser, kind: 'cookie' })
    for (const { hash } of await store.secrets.find({ player, kind: 'recovery' })) {
      if ((await present.secrets.find({ hash })).length === 0) await store.secrets.drop({ hash })
    }
  }
  for (const player of players) await keepReachable(store, present, player, at)
  return browsers.size
}

/** Whether the present data once had this recovery link, and has it no more. */
async function wasCancelled(store: PlayerStore, present: PlayerStore, link: SecretRow) {
  if ((await present.secrets.find({ hash: link.hash })).length > 0) return false
  for (const { device, linked_at } of await store.devices.of(link.player)) {
    const later = await present.devices.find(device)
    if (later?.linked_at === linked_at && later.seen_at >= link.made_at) return true
  }
  return false
}

/**
 * Does again to a backup what has been erased, unlinked and cancelled since it was made. No server
 * may be running. The next one finishes it, by jobs that are due `at`.
 */
export async function repeatRemovals(restored: Store, present: Store, at: number) {
  const now = present.part(PlayerStore)
  const erased = await eraseAgain(restored, now, at)
  const unlinked = await restored.part(PlayerStore).change(async (store) => {
    // Any of them may have been used since, and a new one takes one tap.
    for (const { hash } of await store.secrets.all('key')) await store.secrets.drop({ hash })
    for (const link of await store.secrets.all('recovery')) {
      if (await wasCancelled(store, now, link)) await store.secrets.drop({ hash: link.hash })
    }
    return unlinkAgain(store, now, at)
  })
  return { erased, unlinked }
}
