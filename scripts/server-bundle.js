/** esbuild's options for the server, but for `outdir`. */
export const serverBundle = {
  entryPoints: {
    main: 'apps/server/src/main.ts',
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

/**
 * The solver's thread is wrapped in a function. esbuild turns every top-level `const` into a `var`,
 * which V8 takes for a constant only inside a function. The solver runs twice as fast for it.
 */
export const workerBundle = {
  ...serverBundle,
  entryPoints: { worker: 'apps/server/src/analysis/worker.ts' },
  format: 'iife',
}
