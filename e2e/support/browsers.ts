import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

/** Pages are opened under this name, since localhost has powers that a LAN address lacks. */
export const HOST = 'dice.test'

const PROGRAMS = {
  // The headless shell is the same engine without a browser's windows, and takes far less time.
  CHROMIUM: [
    'chromium-headless-shell',
    'chromium',
    'google-chrome',
    'google-chrome-stable',
    'chromium-browser',
  ],
  // The headless shell shows no notifications.
  FULL_CHROMIUM: ['chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser'],
  FIREFOX: ['firefox-esr', 'firefox'],
}

/** The program that the variable `setting` names, or else the first usual one on the PATH. */
export function findBrowser(setting: keyof typeof PROGRAMS): string {
  const folders = (process.env.PATH ?? '').split(delimiter)
  const usual = PROGRAMS[setting].flatMap((name) => folders.map((folder) => join(folder, name)))
  const found = process.env[setting] || usual.find((path) => existsSync(path))
  if (!found) throw new Error(`Install ${PROGRAMS[setting][0]}, or set ${setting} to its path.`)
  return found
}
