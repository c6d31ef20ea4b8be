import { CompiledQuery, SqliteAdapter } from 'kysely'
import type { Database, Tables } from './tables.ts'

/**
 * An insert for the path of a move, whose text is made once for each number of rows. It takes one
 * row or more, and gives how many it wrote. If it fails, its transaction must be rolled back.
 */
export function bulkInsert<Name extends keyof Tables, Column extends keyof Tables[Name] & string>(
  table: Name,
  columns: Column[],
  onConflict: string,
) {
  function textsOf(insert: string) {
    const texts: string[] = []
    const valuesOf = (row: number) => columns.map((_, at) => `$${row * columns.length + at + 1}`)
    function textFor(rows: number): string {
      const values = Array.from({ length: rows }, (_, row) => valuesOf(row)).join('),(')
      return `${insert} into ${table} (${columns.join()}) values (${values}) ${onConflict}`
    }
    return (rows: number) => (texts[rows] ??= textFor(rows))
  }
  // Without `or fail`, SQLite copies every page that it touches, to be able to undo this statement alone.
  const [forSqlite, forPostgres] = [textsOf('insert or fail'), textsOf('insert')]

  return async (db: Database, rows: Pick<Tables[Name], Column>[]): Promise<number> => {
    const parameters: unknown[] = []
    for (const row of rows) for (const column of columns) parameters.push(row[column])
    const textFor = db.getExecutor().adapter instanceof SqliteAdapter ? forSqlite : forPostgres
    const query = CompiledQuery.raw(textFor(rows.length), parameters)
    return Number((await db.executeQuery(query)).numAffectedRows)
  }
}
