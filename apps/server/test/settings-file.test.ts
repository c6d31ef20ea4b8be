import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createRoom } from '@tenk/client'
import { expect, onTestFinished, test } from 'vitest'
import { readSettingsFile } from '../src/cli/settings-file.ts'
import { tenk } from './support/command.ts'
import { MAIN, ServerProcess } from './support/process.ts'
import { folderFor } from './support/table.ts'

const utf16 = (text: string) => Buffer.from(text, 'utf16le')

function saved(content: string | Buffer) {
  const file = join(folderFor(), '.env')
  writeFileSync(file, content)
  return file
}

test.each([
  ['a byte order mark', '\ufeffCREATE_PASSWORD=würfel\n', 'würfel'],
  ["PowerShell's UTF-16", utf16('\ufeffCREATE_PASSWORD=würfel\r\n'), 'würfel'],
  ['big-endian UTF-16', utf16('\ufeffCREATE_PASSWORD=würfel\n').swap16(), 'würfel'],
  ['a line of spaces', 'PORT=80\n  \t\nCREATE_PASSWORD=secret', 'secret'],
  ['CRLF and comments', "# Ada's\r\n  # server\r\nCREATE_PASSWORD=secret \r\n", 'secret'],
  ['CR alone', '# Mine\rCREATE_PASSWORD=secret\r', 'secret'],
  ['export and spaces', '  export CREATE_PASSWORD = open sesame', 'open sesame'],
  ['# in the value', 'CREATE_PASSWORD=dice#night', 'dice#night'],
  ['# first in the value', 'CREATE_PASSWORD=#1', '#1'],
  ['a comment after it', 'CREATE_PASSWORD=a=b # for the family', 'a=b'],
  ['an apostrophe', "CREATE_PASSWORD=Ada's", "Ada's"],
  ['single quotes', `CREATE_PASSWORD='a #b $c "d' # why`, 'a #b $c "d'],
  ['double quotes', String.raw`CREATE_PASSWORD="a #b \"c\" \new"`, String.raw`a #b "c" \new`],
  ["Compose's own names", 'DOMAIN=a.test\nCOMPOSE_FILE=b\nCREATE_PASSWORD=secret', 'secret'],
])('a settings file with %s is read as meant', async (_, content, password) => {
  const { values, warnings } = await readSettingsFile(saved(content))
  expect([values.get('CREATE_PASSWORD'), warnings]).toEqual([password, []])
})

test.each([
  ['CREATE_PASSWORD hunter2', 'NAME=value'],
  ['set CREATE_PASSWORD=hunter2', 'NAME=value'],
  ['$env:CREATE_PASSWORD="hunter2"', 'NAME=value'],
  ['"CREATE_PASSWORD=hunter2" ', 'NAME=value'],
  ['create-password=hunter2', 'as CREATE_PASSWORD'],
  ['CREATE_PASSWORD="hunter2', 'same quote'],
  ['CREATE_PASSWORD="hunter2" too', 'same quote'],
  ['CREATE_PASSWORD= #hunter2', 'single quotes'],
  ['CREATE_PASSWORD=${hunter2}', 'the value itself'],
  ['HOST=::CREATE_PASSWORD=hunter2', 'a line of its own'],
  ['PORT=', 'set above and empty here'],
  [Buffer.from('CREATE_PASSWORD=hunter2ü', 'latin1'), 'as UTF-8'],
  [utf16('CREATE_PASSWORD=hunter2\r\n'), 'as UTF-8'],
])('the line %s is refused by its number, without its value', async (line, cure) => {
  const file = saved(Buffer.concat([Buffer.from('PORT=80\r\n\r\n'), Buffer.from(line)]))
  await expect(readSettingsFile(file)).rejects.toThrow(
    new RegExp(`\\.env, line 3: (?!.*hunter2).*${cure}`),
  )
})

test('a doubtful line is read, with a warning', async () => {
  const file = saved('CREATE_PASWORD=a\nPORT=1\nPORT=2\nCREATE_PASSWORD=pa$word')
  const { values, warnings } = await readSettingsFile(file)
  expect(Object.fromEntries(values)).toMatchObject({ PORT: '2', CREATE_PASSWORD: 'pa$word' })
  expect(warnings.join()).toMatch(/1: CREATE_PASWORD is not a.*3: PORT is set.*4: .*single quotes/)
})

test('the server takes its password from the file, and its port from the environment', async () => {
  const file = saved(utf16('\ufeffCREATE_PASSWORD=dice#night\r\nPORT=eighty\r\n'))
  const server = await ServerProcess.start({ CREATE_PASSWORD: '' }, [
    process.execPath,
    MAIN,
    '--settings',
    file,
  ])
  onTestFinished(() => server.stop())
  expect(server.output).toContain('needs the password')
  expect((await createRoom(server.url, { password: 'dice' })).code).toBe('wrong_password')
  expect((await createRoom(server.url, { password: 'dice#night' })).ok).toBe(true)
})

test('a bad line stops the start, and a .env that is not read is mentioned', async () => {
  const file = saved('\nCREATE_PASSWORD secret')
  expect(await tenk(['--settings', file])).toMatchObject({
    status: 1,
    err: expect.stringMatching(/^.*line 2: .*\n$/),
  })
  const { err } = await tenk(['backup', 'copy'], {}, { cwd: join(file, '..') })
  expect(err).toContain('--settings .env')
})
