import type { Devices } from '@tenk/protocol'
import { locale } from '../i18n/index.ts'
import { meWords } from './words/index.ts'

export type Device = Devices['devices'][number]

function kindOf({ system, browser, installed }: Device): string {
  const parts = [system, installed ? meWords.devices.app : browser].filter(Boolean)
  return parts.join(' · ') || meWords.devices.unknown
}

const alike = (device: Device, all: Device[]) => all.filter((it) => kindOf(it) === kindOf(device))

export const hasTwin = (device: Device, all: Device[]) => alike(device, all).length > 1

/** Devices of one kind are numbered in the order in which they were linked. */
export function deviceName(device: Device, all: Device[]): string {
  if (!hasTwin(device, all)) return kindOf(device)
  const order = ({ linkedAt, id }: Device) => linkedAt + id
  const earlier = alike(device, all).filter((it) => order(it) < order(device))
  return `${kindOf(device)} (${earlier.length + 1})`
}

export const timeOf = (iso: string) =>
  new Date(iso).toLocaleString(locale.language, { dateStyle: 'medium', timeStyle: 'short' })

export const dateOf = (iso: string) =>
  new Date(iso).toLocaleDateString(locale.language, { dateStyle: 'medium' })
