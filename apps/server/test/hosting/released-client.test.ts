import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { build } from 'esbuild'
import { expect, onTestFinished, test } from 'vitest'
import { seededDice } from '../support/app.ts'
import { appFor, folderFor } from '../support/table.ts'

const RELEASE = '811153d'
const ROOT = join(import.meta.dirname, '../../../..')

/** The packages as they were released, built from the repository's history. */
async function released() {
  const folder = folderFor()
  const archive = execFileSync('git', ['archive', RELEASE, 'packages'], {
    cwd: ROOT,
    maxBuffer: 1e8,
  })
  execFileSync('tar', ['-x'], { cwd: folder, input: archive })
  const names = ['client', 'protocol', 'rules', 'strategy']
  const outfile = join(folder, 'released.cjs')
  await build({
    stdin: {
      contents: names.map((it) => `export * as ${it} from '@tenk/${it}'`).join('\n'),
      resolveDir: folder,
    },
    alias: Object.fromEntries(
      names.map((it) => [`@tenk/${it}`, join(folder, `packages/${it}/src/index.ts`)]),
    ),
    nodePaths: names.map((it) => join(ROOT, `packages/${it}/node_modules`)),
    bundle: true,
    platform: 'node',
    outfile,
  })
  return (await import(pathToFileURL(outfile).href)).default
}

test('the released client plays a classic game and its rematch, and verifies both', async () => {
  const { client, protocol, rules, strategy } = await released()
  const { url } = await appFor({ dice: seededDice(11) })
  const { value } = await client.createRoom(url, { rules: 'classic' })
  const players = [
    client.connect({ url, room: value.code }),
    client.connect({ url, room: value.code }),
  ]
  onTestFinished(() => players.forEach((player) => player.close()))
  for (const player of players)
    expect(await player.send({ type: 'sit', name: '' })).toEqual({ ok: true })
  const [host] = players

  for (let games = 0; games < 2; games++) {
    expect(await host.send({ type: 'start' })).toEqual({ ok: true })
    let { game } = await host.until((state) => state.game && !state.game.over)
    while (!game.over) {
      const table = protocol.roomSchema.parse(host.state.room)
      const position = { ...rules.newGame(2), ...protocol.gameSchema.parse(game) }
      const move = strategy.chooseMove('steady', table.rules, position, null, () => 0.5)
      expect(await players[game.turn].send({ ...move, step: game.step })).toEqual({ ok: true })
      ;({ game } = await host.until((state) => state.game.step > game.step))
    }
    const record = protocol.recordSchema.parse((await client.fetchRecord(url, game.id)).value)
    const audit = client.audit(record, host.notebook.read())
    expect(audit).toMatchObject({ faults: [], committedEarly: true, throwsSeen: audit.throws })
    expect(record.winner).toBe(game.winner)
    expect(await host.send({ type: 'toLobby' })).toEqual({ ok: true })
  }
})
