import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { isLoopback, lanAddress, thisMachine, type Machine } from './lib/addresses.ts'
import { Allowance } from './lib/allowance.ts'
import { Strategist } from './analysis/strategist.ts'
import { HOUR_MS, repeat, SECOND_MS, systemClock, type Clock } from './lib/clock.ts'
import { followHeads } from './cluster/follow.ts'
import { Peers } from './cluster/peers.ts'
import { connectRedis } from './cluster/redis.ts'
import type { Config } from './lib/config.ts'
import { fairDice, type Dice } from './lib/dice.ts'
import { createHttp } from './http/index.ts'
import { listen, trackConnections } from './http/listener.ts'
import { acceptSubPath } from './http/sub-path.ts'
import { loadWebClient } from './http/web-client.ts'
import { LIFTED_LIMITS, LIMITS, type Limits } from './lib/limits.ts'
import type { Logger } from './lib/log.ts'
import { Metrics } from './lib/metrics.ts'
import { dropSlowReaders, guardAdmission } from './realtime/admission.ts'
import { Gateway } from './realtime/gateway.ts'
import { audienceOf, createIo } from './realtime/io.ts'
import { NOBODY_ELSEWHERE } from './rooms/attendance.ts'
import { Door } from './rooms/door.ts'
import { tidy } from './rooms/janitor.ts'
import type { Room, RoomServices } from './rooms/room.ts'
import { Rooms } from './rooms/rooms.ts'
import { phaseOf, type RoomState } from './rooms/state/state.ts'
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

/** Wires the parts together, and listens. */
export async function startServer(options: AppOptions): Promise<App> {
  const { config, log, dist, dice = fairDice, clock = systemClock, machine = thisMachine } = options
  const limits = { ...(config.RATE_LIMITS ? LIMITS : LIFTED_LIMITS), ...options.limits }
  const metrics = config.METRICS_TOKEN ? new Metrics() : null
  const web = loadWebClient(join(dist, 'web'))

  const db = await openDatabase(config)
  const store = new Store(db, { entriesQueued: limits.entriesQueued, log, metrics })
  const strategist = new Strategist({ script: join(dist, 'worker.js'), db, clock, limits, log })

  const io = createIo()
  const redis = config.REDIS_URL ? connectRedis(config.REDIS_URL, log) : null
  if (redis) io.adapter(redis.adapter)
  const audience = audienceOf(io, redis !== null)

  function onWritten(room: Room, before: RoomState): void {
    const { table, version, game } = room.state
    // A plain move reaches the other servers' players as a push, and their servers can wait.
    if (version !== before.version || table.clockSeconds !== null) peers?.nudge(room)
    if (!game || phaseOf(room.state) === phaseOf(before)) return
    log.info(
      { room: room.code, players: game.scores.length },
      game.over ? 'Game ended' : 'Game started',
    )
    if (!game.over) strategist.prepareFor(table.rules, game)
  }

  const services: RoomServices = {
    clock,
    dice,
    log,
    audience,
    strategist,
    onWritten,
    botPaceMs: config.BOT_PACE_MS,
    commandsQueued: limits.commandsQueuedPerRoom,
    shared: config.DATABASE_URL !== undefined,
    elsewhere: (code) => peers?.elsewhere(code) ?? NOBODY_ELSEWHERE,
    onAttendance: (room) => peers?.announce(room),
    onDamaged: (room) => rooms.forget(room),
  }
  const rooms: Rooms = new Rooms(store, services, limits.roomsInMemory)
  const peers: Peers | null = redis && new Peers(io, rooms, clock)
  const door = new Door(rooms, new Allowance(limits.wrongCodesPerAddress, clock))

  let port = config.PORT
  function lanUrl(): string | null {
    const address = lanAddress(config.HOST, machine)
    return address && `http://${address}:${port}/`
  }
  const greeting = (host: string) => ({
    build: web.build,
    shareUrl: config.PUBLIC_URL ?? (isLoopback(host) ? lanUrl() : null),
  })
  const gateway = new Gateway({ audience, clock, limits, log, metrics, greeting })

  const canWrite = readiness(store, clock)
  const isReady = async () => !gateway.draining && canWrite()
  const context = { config, limits, metrics, store, rooms, door, strategist, web, isReady }
  const http = await createHttp(context, log)
  const cutConnections = trackConnections(http)
  io.attach(http.server).on('connection', (socket) => gateway.welcome(socket))
  acceptSubPath(http.server, config.PUBLIC_URL)
  guardAdmission(io, door, limits, config.TRUST_PROXY)
  if (metrics) {
    const sockets = () => io.sockets.sockets.size
    metrics.watch({ rooms: () => rooms.size, sockets, solvesQueued: () => strategist.solvesQueued })
  }

  const isAttended = (code: string) =>
    Boolean(rooms.inMemory(code)?.isInUse) || services.elsewhere(code).devices.length > 0
  const tidyUp = () =>
    tidy({ db, rooms, clock, dice, isAttended, retentionDays: config.RETENTION_DAYS }).then(
      () => log.debug('Old rooms cleared'),
      (err: unknown) => gateway.draining || log.error({ err }, 'Old rooms could not be cleared'),
    )
  const chores = [
    repeat(clock, SECOND_MS, () => dropSlowReaders(io, limits.unsentPushesPerSocket)),
    repeat(clock, 10 * SECOND_MS, () => rooms.forgetIdle()),
    // Also soon after a start, for a server that never runs for long.
    clock.after(10 * SECOND_MS, () => void tidyUp()),
    repeat(clock, HOUR_MS, tidyUp),
  ]
  if (services.shared) chores.push(repeat(clock, SECOND_MS, () => followHeads(rooms, store)))
  if (peers) chores.push(repeat(clock, SECOND_MS, () => peers.heartbeat()))

  async function close(): Promise<void> {
    gateway.draining = true
    for (const stop of chores) stop()
    const within = (ms: number, work: Promise<unknown>) =>
      Promise.race([work, delay(ms, null, { ref: false })])
    await within(DRAIN_MS, Promise.all(rooms.all().map((room) => room.drained())))
    // Unlike disconnecting each socket, this leaves the clients free to come back.
    await within(HANG_UP_MS, io.close())
    cutConnections()
    redis?.close()
    await Promise.all([http.close(), strategist.close()])
    await db.destroy()
  }

  try {
    port = await listen(http, config)
  } catch (error) {
    await close()
    throw error
  }
  return { port, lanUrl, close }
}
