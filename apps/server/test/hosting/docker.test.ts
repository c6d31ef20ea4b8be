import { execFileSync } from 'node:child_process'
import { cpSync, mkdirSync, readFileSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { expectToServeTheGame, freshCheckout, PLAIN_ENV, shell } from '../support/checkout.ts'
import { ServerProcess } from '../support/process.ts'
import { folderFor } from '../support/table.ts'

/** Follows the Dockerfile without an engine: each stage is a folder that stands for its root. */
async function followDockerfile(context: string) {
  const lines = readFileSync(join(context, 'Dockerfile'), 'utf8')
    .replace(/^#.*\n|\\\n/gm, '')
    .split('\n')
  const stages = new Map<string, string>()
  let [root, workdir] = ['', '']
  const image = { env: {}, USER: '', VOLUME: '', HEALTHCHECK: '', CMD: '' }
  const inside = (path: string) => join(path.startsWith('/') ? root : workdir, path)

  for (const line of lines.filter(Boolean)) {
    const [instruction, ...words] = line.split(/\s+/)
    const rest = line.slice(instruction.length).trim()
    if (instruction === 'FROM') stages.set(words[2], (root = folderFor()))
    else if (instruction === 'WORKDIR') mkdirSync((workdir = inside(rest)), { recursive: true })
    else if (instruction === 'RUN') await shell(rest, workdir)
    else if (instruction === 'ENV') {
      for (const [name, value] of words.map((word) => word.split('='))) {
        image.env[name] = (value.startsWith('/') ? root + value : value).replace(
          '$PATH',
          PLAIN_ENV.PATH,
        )
      }
    } else if (instruction === 'COPY') {
      const from = stages.get(/--from=(\w+)/.exec(rest)?.[1] ?? '') ?? context
      const paths = words.filter((word) => !word.startsWith('--'))
      const target = inside(paths.pop())
      for (const source of paths.map((path) => join(from, path))) {
        const to = statSync(source).isDirectory() ? target : join(target, basename(source))
        const filter = (path: string) => from !== context || basename(path) !== 'test'
        cpSync(source, to, { recursive: true, verbatimSymlinks: true, filter })
      }
    } else image[instruction] = rest
  }
  for (const [name, folder] of stages) if (name) await shell(`rm -rf ${folder}`, root)
  return { ...image, root }
}

test("the Dockerfile's own commands build and serve the game", { timeout: 900_000 }, async () => {
  const { env, root, USER, VOLUME, HEALTHCHECK, CMD } = await followDockerfile(freshCheckout())
  expect([USER, root + VOLUME]).toEqual(['node', env.DATA_DIR])
  const server = await ServerProcess.start({ ...env, PORT: undefined, HOST: '' }, JSON.parse(CMD))
  onTestFinished(() => server.stop())
  await expectToServeTheGame(server.url)
  expect(server.output, "it does not offer the container's address").toContain('Set PUBLIC_URL')

  const [program, ...words] = JSON.parse(HEALTHCHECK.split('CMD')[1])
  const checkHealth = () => execFileSync(program, words, { env: server.env, stdio: 'ignore' })
  expect(checkHealth).not.toThrow()
  await server.kill('SIGTERM')
  expect(checkHealth).toThrow()
})
