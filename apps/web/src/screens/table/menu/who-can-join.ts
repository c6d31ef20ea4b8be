/** The lock and the private link as one choice, with the settings that each option makes. */
export const JOINING = {
  code: { locked: false, private: false },
  link: { locked: false, private: true },
  // The key stays as it is, so that whoever watches, a TV too, can go on.
  nobody: { locked: true },
} as const

export type Joining = keyof typeof JOINING

export const whoCanJoin = (settings: { locked?: boolean; private?: boolean }): Joining =>
  settings.locked ? 'nobody' : settings.private ? 'link' : 'code'
