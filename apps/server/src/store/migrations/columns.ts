import type { ColumnDefinitionBuilder } from 'kysely'

export const required = (column: ColumnDefinitionBuilder) => column.notNull()
export const key = (column: ColumnDefinitionBuilder) => column.notNull().primaryKey()
export const zero = (column: ColumnDefinitionBuilder) => column.notNull().defaultTo(0)
