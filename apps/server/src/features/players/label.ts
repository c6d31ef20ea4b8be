/** What a list of devices says of one. Nothing more of a User-Agent is stored. */
export interface Label {
  system: string
  browser: string
  installed: boolean
}

/** The first that matches counts, since browsers also name those that they descend from. */
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Chromebook: /CrOS/,
  Mac: /Macintosh/,
  Windows: /Windows/,
  Linux: /Linux/,
}
const BROWSERS = {
  Edge: /Edg(A|iOS)?\//,
  Opera: /OPR\//,
  'Samsung Internet': /SamsungBrowser\//,
  Firefox: /(Firefox|FxiOS)\//,
  Chrome: /(Chrome|CriOS)\//,
  Safari: /Safari\//,
}

export function labelOf(userAgent = '', installed = false): Label {
  const first = (patterns: Record<string, RegExp>) =>
    Object.entries(patterns).find(([, pattern]) => pattern.test(userAgent))?.[0] ?? ''
  return { system: first(SYSTEMS), browser: first(BROWSERS), installed }
}

export const labelIn = (row: { label: string | null }) =>
  row.label === null ? labelOf() : (JSON.parse(row.label) as Label)
