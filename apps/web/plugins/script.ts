import { build, type BuildOptions, type Rolldown } from 'vite'

/** Builds a script that stands alone, with `constants` filled in. Gives its code. */
export async function buildScript(
  entry: string,
  constants: Record<string, unknown>,
  target: BuildOptions['target'],
): Promise<string> {
  const define = Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    define: Object.fromEntries(define) as Record<string, string>,
    build: { write: false, target, lib: { entry, formats: ['iife'], name: 'script' } },
  })) as Rolldown.RolldownOutput[] as [Rolldown.RolldownOutput]
  return output[0].code
}
