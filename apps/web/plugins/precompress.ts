import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { brotliCompressSync, gzipSync } from 'node:zlib'
import { gzipAsync } from '@gfx/zopfli'
import type { Plugin } from 'vite'

/** Writes the compressed copies that the server sends. */
export const precompress: Plugin = {
  name: 'precompress',
  async writeBundle({ dir = '' }) {
    const page = readFileSync(join(dir, 'index.html'), 'utf8')
    for (const name of readdirSync(dir, { recursive: true, encoding: 'utf8' })) {
      if (!/\.(js|css|svg|webmanifest)$/.test(name)) continue
      const path = join(dir, name)
      const bytes = readFileSync(path)
      // Zopfli writes smaller gzip but is slow, so it is kept for what the first page waits for.
      const first = page.includes(name.replaceAll('\\', '/'))
      const gzip = first
        ? await gzipAsync(bytes, { numiterations: 5 })
        : gzipSync(bytes, { level: 9 })
      writeFileSync(`${path}.gz`, gzip)
      writeFileSync(`${path}.br`, brotliCompressSync(bytes))
    }
  },
}
