/** esbuild's options for the server, but for `outdir`. */
export const serverBundle = {
  entryPoints: {
    main: 'apps/server/src/main.ts',
    worker: 'apps/server/src/analysis/worker.ts',
    'backup-worker': 'apps/server/src/operator/backup-worker.ts',
  },
  bundle: true,
  platform: 'node',
  target: 'node20',
  format: 'esm',
  // libsql is native; the others are optional add-ons of pg and ws.
  external: ['libsql', 'pg-native', 'bufferutil', 'utf-8-validate'],
  // The bundled CommonJS packages expect `require`.
  banner: {
    js: "import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);",
  },
  logLevel: 'warning',
}
