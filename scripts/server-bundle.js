/** esbuild's options for the server, but for `outdir`. */
export const serverBundle = {
  entryPoints: {
    main: 'apps/server/src/main.ts',
    worker: 'apps/server/src/analysis/worker.ts',
    'file-worker': 'apps/server/src/old-scores/worker.ts',
    'backup-worker': 'apps/server/src/operator/backup-worker.ts',
    'restore-worker': 'apps/server/src/operator/restore-worker.ts',
  },
  bundle: true,
  platform: 'node',
  target: 'node20',
  // esbuild turns every top-level `const` into a `var`, which V8 takes for a constant only inside a
  // function. The solver runs twice as fast for it. The files are still run as modules.
  format: 'iife',
  define: { 'import.meta.url': 'bundleUrl' },
  // libsql is native; the others are optional add-ons of pg and ws.
  external: ['libsql', 'pg-native', 'bufferutil', 'utf-8-validate'],
  // The bundled CommonJS packages expect `require`.
  banner: {
    js: "import { createRequire as bundleRequire } from 'node:module'; const bundleUrl = import.meta.url, require = bundleRequire(bundleUrl);",
  },
  logLevel: 'warning',
}
