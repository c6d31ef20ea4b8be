import type Libsql from 'libsql'
import { Failure, messageOf } from '../lib/failure.ts'

/** What to do when libsql's native part does not load on this kind of machine. */
export function libsqlCure(platform: string, arch: string): string {
  if (platform !== 'win32') {
    return 'It runs on 64-bit Linux, macOS and Windows. On those, delete node_modules and install again.'
  }
  return arch === 'x64'
    ? 'Install the Microsoft Visual C++ Redistributable (x64): https://aka.ms/vs/17/release/vc_redist.x64.exe'
    : 'On Windows it needs the x64 build of Node, which also runs on ARM. Install that one.'
}

/** Loads libsql only now, so that all that needs no SQLite works where it cannot load. */
export async function openFile(path: string): Promise<Libsql.Database> {
  const { default: Database } = await import('libsql').catch((error: unknown) => {
    const { platform, arch } = process
    const [cause] = messageOf(error).split('\n')
    throw new Failure(
      `SQLite cannot be loaded on this machine (${platform}, ${arch}): ${cause}\n` +
        `${libsqlCure(platform, arch)}\nOr set DATABASE_URL, to use PostgreSQL instead.`,
    )
  })
  return new Database(path)
}
