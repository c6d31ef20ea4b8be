import type { KnownTable } from './memory.ts'
import { isListOf, isObject, load, save } from './storage.ts'

const REQUESTS_KEPT = 6

/** A seat that this device has asked for, kept until a page has seen the answer. */
export interface AskedSeat {
  seat: number
  name: string
  /** The device that had the seat at the time. */
  holder?: string | null
}

type Kept = AskedSeat & KnownTable

const isKept = (value: unknown): value is Kept =>
  isObject(value) && ['code', 'device', 'seat', 'name'].every((key) => key in value)

const kept = () => load('asked', isListOf(isKept)) ?? []

const isAt = (code: string, device: string) => (it: Kept) =>
  it.code === code && it.device === device

export const askedSeatAt = (code: string, device: string): AskedSeat | undefined =>
  kept().find(isAt(code, device))

/** Without `asked`, forgets it. */
export function rememberAskedSeat(code: string, device: string, asked?: AskedSeat): void {
  if (!asked && !askedSeatAt(code, device)) return
  const others = kept().filter((it) => !isAt(code, device)(it))
  save('asked', asked ? [{ ...asked, code, device }, ...others].slice(0, REQUESTS_KEPT) : others)
}
