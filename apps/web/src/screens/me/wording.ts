import type { Devices, RefusalCode } from '@tenk/protocol'
import { locale } from '../../i18n/index.ts'
import { m } from '../../i18n/me.ts'

export type Device = Devices['devices'][number]

export function deviceName({ system, browser, installed }: Device): string {
  const parts = [system, installed ? m.devices.app : browser].filter(Boolean)
  return parts.join(' · ') || m.devices.unknown
}

export const dateOf = (iso: string) =>
  new Date(iso).toLocaleDateString(locale.language, { dateStyle: 'medium' })

/** Undefined where the general words will do. */
export function reasonFor(
  code: RefusalCode | null,
  own: Partial<Record<RefusalCode, string>> = m.refusals,
): string | undefined {
  return code ? own[code] : undefined
}
