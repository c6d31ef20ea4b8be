import { copyFileSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import Libsql from 'libsql'
import { sqlitePath } from '../../src/store/sqlite.ts'

const FIXTURES = join(import.meta.dirname, '../fixtures/format-1')

export const readFixture = (name: string) => JSON.parse(readFileSync(join(FIXTURES, name), 'utf8'))

/** Puts the first release's database into `folder`, with its room copied until `games` have ended. */
export function copyReleasedData(folder: string, games = 1) {
  copyFileSync(sqlitePath(FIXTURES), sqlitePath(folder))
  const [{ id }, { room }] = [readFixture('record.json'), readFixture('room.json')]
  const copies = `with recursive copies(n) as (select 1 where ${games} > 1 union all
    select n + 1 from copies where n + 1 < ${games})`
  const code = `printf('%06d', n)`
  const renamed = (column: string) =>
    `replace(replace(${column}, '${id}', printf('a%023d', n)), '${room.gameId}', printf('b%023d', n))`
  const original = (table: string, column: string) =>
    `copies cross join (select * from ${table} where ${column} = '${room.code}')`
  const db = new Libsql(sqlitePath(folder))
  db.exec(`pragma synchronous = off; begin;
    ${copies} insert into rooms select ${code}, format, snapshot_seq, snapshot_at, phase,
      ${renamed('snapshot')} from ${original('rooms', 'code')};
    ${copies} insert into games select ${renamed('id')}, ${code}, first_seq, last_seq, ended_at - n
      from ${original('games', 'room')};
    ${copies} insert into log select ${code}, seq, at, ${renamed('game')}, format, ${renamed('body')}
      from ${original('log', 'room')};
    commit; pragma wal_checkpoint(truncate)`)
  db.close()
}

/**
 * Puts version 1.1's database into `folder`, for a test that opens it before its update. In WAL mode
 * that connection would hold the update off, since libsql keeps a file open after `close`.
 */
export function copyFormat2Data(folder: string) {
  copyFileSync(sqlitePath(join(FIXTURES, '../format-2')), sqlitePath(folder))
  const db = new Libsql(sqlitePath(folder))
  db.exec('pragma journal_mode = delete')
  db.close()
}
