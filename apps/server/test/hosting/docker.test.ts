// Buildah builds the real Dockerfile. The base image is a stand-in, so that no registry is needed.
import { dirname, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { VERSION } from '../../src/lib/version.ts'
import {
  expectToCarryLicences,
  expectToServeTheGame,
  freshCheckout,
  shell,
} from '../support/checkout.ts'
import { freePort, ServerProcess } from '../support/process.ts'
import { folderFor } from '../support/table.ts'

/** Like node:24-slim, a bare Debian with npm and the user `node`. Node is the one that runs this. */
const MAKE_BASE = `
  . /etc/os-release
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' "Release: $VERSION_CODENAME" | head -1)
  debootstrap --variant=minbase "$VERSION_CODENAME" base "\${mirror:?run apt-get update first}"
  rm base/var/cache/apt/archives/*.deb
  useradd --root "$PWD/base" --uid 1000 --create-home node

  cp "$NODE" base/usr/local/bin/node
  ldd "$NODE" | awk '$3 ~ "^/" && $3 !~ "^(/usr)?/lib" { print $3 }' | xargs -r cp -t base/usr/local/lib
  mkdir base/usr/local/lib/node_modules
  cp -RL "$NPM" base/usr/local/lib/node_modules/npm
  for name in npm npx; do ln -s ../lib/node_modules/npm/bin/$name-cli.js base/usr/local/bin/$name; done

  # npm in there uses this machine's registry, and trusts what it trusts here.
  echo "registry=$REGISTRY" > base/root/.npmrc
  for file in "$CAFILE" "$NODE_EXTRA_CA_CERTS"; do [ ! -f "$file" ] || cat "$file"; done > base/ca.pem

  container=$($BUILDAH from scratch)
  $BUILDAH add --quiet $container base /
  $BUILDAH config --env PATH=/usr/local/bin:/usr/bin:/bin --env NODE_EXTRA_CA_CERTS=/ca.pem $container
  $BUILDAH commit --quiet --rm $container node:24-slim`

const quoted = (word: string) => `'${word.replaceAll("'", `'\\''`)}'`

test('the image serves the game as its own user', { timeout: 900_000 }, async () => {
  expect(process.getuid(), 'debootstrap needs root').toBe(0)
  const [context, work] = [freshCheckout(), folderFor()]
  const output = async (command: string) => (await shell(command, work)).trim()
  // Neither vfs nor chroot asks for more of the kernel than a container or a small machine gives.
  const buildah = `buildah --root ${work}/images --runroot ${work}/run --storage-driver vfs`

  await shell(MAKE_BASE, work, {
    BUILDAH: buildah,
    NODE: process.execPath,
    NPM: join(dirname(await output('realpath "$(command -v npm)"')), '..'),
    REGISTRY: await output('npm config get registry'),
    CAFILE: await output('npm config get cafile'),
  })
  // Only Docker's format has a health check.
  await output(
    `${buildah} build --isolation chroot --pull-never --format docker -t tenk ${context}`,
  )
  const { config } = JSON.parse(await output(`${buildah} inspect --type image tenk`)).Docker
  expect(config).toMatchObject({ ExposedPorts: { '3000/tcp': {} }, Volumes: { '/data': {} } })
  expect(config.Env).toContain('PORT=3000')

  // The container shares this machine's network, where 3000 may be taken.
  const PORT = String(await freePort())
  const container = await output(`${buildah} from --pull-never tenk`)
  const run = `${buildah} run --isolation chroot --env PORT=${PORT} ${container} --`
  const server = await ServerProcess.start({ PORT }, [...run.split(' '), ...config.Cmd])
  // On this signal Buildah kills what it runs, which SIGKILL would leave running.
  onTestFinished(() => server.kill('SIGTERM').then(() => server.stop()))
  await expectToServeTheGame(server.url)
  expect(server.output, "it does not offer the container's address").toContain('Set PUBLIC_URL')

  expect(await output(`${run} tenk --version`)).toBe(VERSION)
  await output(`${run} tenk backup /backups/copy.sqlite`)
  expect(await output(`${run} stat -c %U /data/tenk.sqlite /backups/copy.sqlite`)).toBe(
    'node\nnode',
  )
  await expectToCarryLicences((path) => output(`${run} cat ${path}`), 'dist')

  const [, ...healthCheck] = config.Healthcheck.Test
  const checkHealth = () => output(`${run} ${healthCheck.map(quoted).join(' ')}`)
  await checkHealth()
  await server.kill('SIGTERM')
  await expect(checkHealth()).rejects.toThrow('ECONNREFUSED')
})
