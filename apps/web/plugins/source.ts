import { fileURLToPath } from 'node:url'
import { normalizePath } from 'vite'

/** The full path of a file in `src`, as the bundler writes it. */
export const sourceOf = (file: string) =>
  normalizePath(fileURLToPath(new URL(`../src/${file}`, import.meta.url)))
