import { existsSync } from 'node:fs'
import type { IncomingMessage } from 'node:http'
import { isIPv6 } from 'node:net'
import { networkInterfaces } from 'node:os'
import ipaddr from 'ipaddr.js'
import proxyAddr from 'proxy-addr'
import type { Trust } from './config.ts'

const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|cni|podman|lxc|lxd|bridge|vEthernet)/i
const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[?::1\]?)(:\d+)?$/i
/** Home networks first, and those of offices and tunnels after. */
const LIKELIEST = [/^192\.168\./, /^10\./, /^172\./, /./]

export const isLoopback = (host: string) => LOOPBACK.test(host)

/** Whether HOST means every interface. */
export const isEverywhere = (host: string | undefined): host is undefined | '0.0.0.0' | '::' =>
  host === undefined || host === '0.0.0.0' || host === '::'

/** All of an IPv6 /64 counts as one address. */
export function countedAs(address: string): string {
  if (!isIPv6(address)) return address
  const parsed = ipaddr.process(address.replace(/%.*/, ''))
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(':') : parsed.toString()
}

/** Who a request counts against. */
export function clientAddress(request: IncomingMessage, trust: Trust | undefined): string {
  return countedAs((trust ? proxyAddr(request, trust) : request.socket.remoteAddress) ?? '')
}

/** The machine as far as it bears on how others reach it. Tests pass their own. */
export interface Machine {
  inContainer: boolean
  interfaces: typeof networkInterfaces
}

export const thisMachine: Machine = {
  inContainer:
    ['/.dockerenv', '/run/.containerenv'].some((path) => existsSync(path)) ||
    ['container', 'KUBERNETES_SERVICE_HOST'].some((name) => name in process.env),
  interfaces: networkInterfaces,
}

/** Where other devices on the network can reach a server that listens on `host`, if that is known. */
export function lanAddress(host: string | undefined, machine: Machine): string | null {
  // A container's own address means nothing outside it.
  if (machine.inContainer) return null
  const addresses = Object.entries(machine.interfaces())
    .flatMap(([name, list = []]) => (VIRTUAL.test(name) ? [] : list))
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
    .filter(
      (address) => !address.startsWith('169.254.') && (isEverywhere(host) || address === host),
    )
  return LIKELIEST.flatMap((kind) => addresses.filter((address) => kind.test(address)))[0] ?? null
}
