import { rmSync } from 'node:fs'

/**
 * Removes a test's folder. Windows cannot delete an open file, and libsql closes a database only
 * once its statements have been garbage-collected, so there the folder may stay behind.
 */
export function removeFolder(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 })
  } catch (error) {
    if (process.platform !== 'win32') throw error
  }
}
