// `npm install --global GIT_URL` builds in a temporary clone, and by a fault in npm leaves the
// installed package as a link to that clone, which it then deletes. This puts back the folder that
// npm is about to unpack into, with the dependencies that it had already placed there.
import { cpSync, lstatSync, realpathSync, unlinkSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'

const { npm_config_global_prefix: prefix = '', _PACOTE_NO_PREPARE_: nested } = process.env
const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/tenk')
const clone = realpathSync('.')

if (
  !nested &&
  basename(clone).startsWith('git-clone') &&
  lstatSync(installed, { throwIfNoEntry: false })?.isSymbolicLink() &&
  realpathSync(installed) === clone
) {
  unlinkSync(installed)
  const dependencies = dirname(realpathSync('node_modules/libsql'))
  cpSync(dependencies, join(installed, 'node_modules'), { recursive: true, dereference: true })
}
