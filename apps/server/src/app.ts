import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { Analysis } from './analysis/analysis.ts'
import { joinCluster } from './cluster/cluster.ts'
import { Peers } from './cluster/peers.ts'
import { Channels } from './cluster/redis.ts'
import { MEMBER_GONE } from './features/clubs/members.ts'
import { InvitationStore } from './features/clubs/store/invitations.ts'
import { DayStore } from './features/daily/store/days.ts'
import { featureRoutes, makeFeatures } from './features/index.ts'
import { LIFTED_LIMITS, LIMITS, type Limits } from './features/limits.ts'
import { loadAbout } from './http/about.ts'
import { acceptSubPath, listen, trackConnections } from './http/listener.ts'
import { createHttp } from './http/server.ts'
import { loadWebClient } from './http/web-client.ts'
import { isLoopback, lanAddress, thisMachine, type Machine } from './lib/addresses.ts'
import { Allowance } from './lib/allowance.ts'
import { Broadcast } from './lib/broadcast.ts'
import { repeat, SECOND_MS, systemClock, type Clock } from './lib/clock.ts'
import type { Config } from './lib/config.ts'
import { fairDice, type Dice } from './lib/dice.ts'
import { Failure, messageOf } from './lib/failure.ts'
import type { Logger } from './lib/log.ts'
import { Metrics } from './lib/metrics.ts'
import { indexStored } from './migration/index-stored.ts'
import { startBackups } from './operator/backups.ts'
import { handleClosing } from './operator/closing.ts'
import { guardAdmission } from './realtime/admission.ts'
import { dropSlowReaders, SocketConnections } from './realtime/connections.ts'
import { Gateway } from './realtime/gateway.ts'
import { createIo, pushesOf, pushHere, type Memberships } from './realtime/io.ts'
import { Backlog } from './rooms/command-queue.ts'
import { Gathering } from './rooms/gathering.ts'
import { Indexer } from './rooms/indexing/indexer.ts'
import { Records } from './rooms/records.ts'
import { Rooms } from './rooms/rooms.ts'
import { startUpkeep } from './rooms/upkeep.ts'
import { Scheduler } from './scheduler/scheduler.ts'
import { Uptime } from './scheduler/uptime.ts'
import { openDatabase } from './store/open.ts'
import { readiness } from './store/readiness.ts'
import { Store } from './store/store.ts'

/** On stopping: how long commands in hand may take, and then how long clients have to hang up. */
const DRAIN_MS = 2 * SECOND_MS
const HANG_UP_MS = SECOND_MS / 2

export interface AppOptions {
  config: Config
  log: Logger
  /** The folder with the built web client and the worker threads' script. */
  dist: string
  dice?: Dice
  clock?: Clock
  machine?: Machine
  limits?: Partial<Limits>
}

export interface App {
  port: number
  /** The game's root for other devices on the network, if it is known. */
  lanUrl(): string | null
  close(): Promise<void>
}

/** Wires the server together, and listens. */
export async function startServer(options: AppOptions): Promise<App> {
  const { config, log, dist, dice = fairDice, clock = systemClock, machine = thisMachine } = options
  const limits = { ...(config.RATE_LIMITS ? LIMITS : LIFTED_LIMITS), ...options.limits }
  const metrics = config.METRICS_TOKEN ? new Metrics() : null
  const web = loadWebClient(join(dist, 'web'))
  const about = config.ABOUT_FILE ? await loadAbout(config.ABOUT_FILE) : null

  const { entriesQueued, movesPerGame, renamesPerSeat } = limits
  const store = new Store(await openDatabase(config), { entriesQueued, log, metrics })
  await indexStored(store, log).catch(async (error: unknown) => {
    await store.close()
    throw new Failure(
      `The database could not be updated: ${messageOf(error)}\nNothing is lost. The next start goes on from here.`,
    )
  })
  const analysis = new Analysis({ script: join(dist, 'worker.js'), store, clock, limits, log })

  const uptime = new Uptime(store, clock)
  const scheduler = new Scheduler(store, clock, uptime, log)

  const io = createIo()
  const redis = config.REDIS_URL ? new Channels(config.REDIS_URL, log) : null
  const peers = redis && new Peers(redis, pushHere(io), clock)
  const pushes = pushesOf(io, (code, ...push) => peers?.tell(code, { type: 'push', push }))
  const broadcast = new Broadcast(peers)

  const shared = config.DATABASE_URL !== undefined
  const storedBytes = new Allowance(limits.storedBytesPerAddress, clock)
  const bounds = { movesPerGame, renamesPerSeat, storedBytes, backlog: new Backlog(limits) }
  const play = {
    ...bounds,
    gathering: new Gathering(systemClock),
    botPaceMs: config.BOT_PACE_MS,
    shared,
  }
  const basics = { config, limits, clock, dice, log, metrics, broadcast }
  const services = { ...basics, store, scheduler, uptime, analysis }
  const rooms = new Rooms(
    store,
    { ...services, ...play, pushes, indexer: new Indexer() },
    limits,
    peers,
  )
  // On a full disk the server still starts, and counts its start once it can.
  await rooms.nextDice.countStart().catch(() => undefined)
  await uptime.start()
  const records = new Records(store, limits, (date) => store.part(DayStore).isPublished(date))
  const features = makeFeatures({ ...services, dist, rooms, records })
  handleClosing(features)
  rooms.renameHooks.push(
    (playerId, from, to) => (db) => new InvitationStore(db).rename(playerId, from, to),
  )
  const leaveCluster = shared ? joinCluster({ rooms, store, clock, peers }) : null

  let port = config.PORT
  function lanUrl(): string | null {
    const address = lanAddress(config.HOST, machine)
    return address && `http://${address}:${port}/`
  }
  const shareUrl = (host: string) => config.PUBLIC_URL ?? (isLoopback(host) ? lanUrl() : null)
  const greeting = (host: string) => ({ build: web.build, shareUrl: shareUrl(host) })
  const gateway = new Gateway({ ...features, pushes, greeting, storedBytes })

  const canWrite = readiness(store, clock)
  const isReady = async () => !gateway.draining && canWrite()
  const findRoom = features.clubs.findRoom.bind(features.clubs)
  const http = await createHttp({ ...features, web, about, findRoom }, (route) =>
    featureRoutes(route, features, { shareUrl, isReady }),
  )
  const cutConnections = trackConnections(http)
  io.attach(http.server).on('connection', (socket) => gateway.welcome(socket))
  acceptSubPath(http.server, config.PUBLIC_URL)
  const connections = new SocketConnections(io, limits, clock, config.TRUST_PROXY)
  const memberships: Memberships = {
    isMember: async (club, player) => (await features.clubs.roleOf(club, player)) !== null,
    onMemberGone: (listener) => broadcast.on(MEMBER_GONE, listener),
  }
  const stopRechecking = guardAdmission(io, { ...features, connections, memberships, shared })
  metrics?.watch({
    rooms: () => rooms.size,
    sockets: () => io.sockets.sockets.size,
    solvesQueued: () => analysis.solvesQueued,
  })

  const retentionDays = config.RETENTION_DAYS
  const stopUpkeep = startUpkeep({ ...features, retentionDays }, log)
  const stopDropping = repeat(clock, SECOND_MS, () =>
    dropSlowReaders(io, limits.unsentPushesPerSocket),
  )

  const stopBackups = startBackups(features, join(dist, 'backup-worker.js'))

  async function close(): Promise<void> {
    gateway.draining = true
    stopDropping()
    stopRechecking()
    stopBackups()
    leaveCluster?.()
    features.headcount.stop()
    const within = (ms: number, work: Promise<unknown>) =>
      Promise.race([work, delay(ms, null, { ref: false })])
    await within(DRAIN_MS, Promise.all([scheduler.stop(), uptime.stop(), rooms.close()]))
    features.alerts.stop()
    // Unlike disconnecting each socket, this leaves the clients free to come back.
    await within(HANG_UP_MS, io.close())
    cutConnections()
    redis?.close()
    await Promise.all([within(HANG_UP_MS, stopUpkeep()), http.close(), analysis.close()])
    await store.close()
  }

  try {
    await features.players.moves.finishStored(log)
    await features.players.erasure.finishStored(log)
    port = await listen(http, config)
  } catch (error) {
    await close()
    throw error
  }
  await features.alerts.start()
  await scheduler.start(!shared)
  return { port, lanUrl, close }
}
