import * as z from 'zod/mini'
import { load, save } from './storage.ts'

const REQUESTS_KEPT = 6

/** A seat that this device has asked for, kept until a page has seen the answer. */
export interface AskedSeat {
  seat: number
  name: string
  /** The device that had the seat at the time. */
  holder?: string | null
  /** A private table's key, since asking for a seat lets nobody in. */
  key?: string
}

const keptSeat = z.object({
  code: z.string(),
  device: z.string(),
  seat: z.number(),
  name: z.string(),
})

const kept = () => load('asked', z.array(keptSeat)) ?? []

const isAt = (code: string, device: string) => (it: z.infer<typeof keptSeat>) =>
  it.code === code && it.device === device

export const askedSeatAt = (code: string, device: string): AskedSeat | undefined =>
  kept().find(isAt(code, device))

/** Without `asked`, forgets it. */
export function rememberAskedSeat(code: string, device: string, asked?: AskedSeat): void {
  if (!asked && !askedSeatAt(code, device)) return
  const others = kept().filter((it) => !isAt(code, device)(it))
  save('asked', asked ? [{ ...asked, code, device }, ...others].slice(0, REQUESTS_KEPT) : others)
}
