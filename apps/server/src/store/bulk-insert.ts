import { CompiledQuery } from 'kysely'
import type { Database, Tables } from './tables.ts'

/**
 * An insert for the path of a move, whose text is made once for each number of rows. It takes one
 * row or more, and gives how many it wrote.
 */
export function bulkInsert<Name extends keyof Tables, Column extends keyof Tables[Name] & string>(
  table: Name,
  columns: Column[],
  onConflict: string,
) {
  const texts = new Map<number, string>()

  function textFor(rows: number): string {
    const values = Array.from({ length: rows }, (_, row) =>
      columns.map((_, column) => `$${row * columns.length + column + 1}`).join(),
    )
    const text = `insert into ${table} (${columns.join()}) values (${values.join('),(')}) ${onConflict}`
    texts.set(rows, text)
    return text
  }

  return async (db: Database, rows: Pick<Tables[Name], Column>[]): Promise<number> => {
    const parameters: unknown[] = []
    for (const row of rows) for (const column of columns) parameters.push(row[column])
    const text = texts.get(rows.length) ?? textFor(rows.length)
    return Number((await db.executeQuery(CompiledQuery.raw(text, parameters))).numAffectedRows)
  }
}
