// The type check is the test here: it fails on each `@ts-expect-error` whose line has no error.
import { expectTypeOf, test } from 'vitest'
import type { api as Api } from '../src/device/api.ts'

test('a wrong path, body or answer in a request fails the type check', () => {
  expectTypeOf(async (api: typeof Api) => {
    // @ts-expect-error There is no such path.
    await api('GET /api/room/:code', { code: 'ABCDEF' })
    // @ts-expect-error The path does not take this method.
    await api('PUT /api/rooms/:code', { code: 'ABCDEF' })
    // @ts-expect-error A part of the path is missing.
    await api('GET /api/rooms/:code')
    // @ts-expect-error The body is missing.
    await api('POST /api/clubs')
    // @ts-expect-error The body has no such field.
    await api('POST /api/rooms', { body: { passwort: 'secret' } })
    // @ts-expect-error The field is of another type.
    await api('POST /api/rooms', { body: { password: 7 } })

    const made = await api('POST /api/rooms', { body: { password: 'secret' } })
    // @ts-expect-error A refusal has no value.
    void made.value
    return made.ok ? made.value.code : null
  }).returns.resolves.toEqualTypeOf<string | null>()
})
