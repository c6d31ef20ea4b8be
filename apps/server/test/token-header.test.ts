import { newToken } from '@tenk/client'
import { expect, test } from 'vitest'
import { appFor } from './support/table.ts'

test('a token in its own header counts, whatever a proxy has put in Authorization', async () => {
  const { url } = await appFor()
  const token = newToken()
  async function nameFor(headers: object, name?: string) {
    const answer = await fetch(`${url}api/me/profile`, {
      headers: { ...headers, 'content-type': 'application/json' },
      ...(name && { method: 'PATCH', body: JSON.stringify({ name }) }),
    })
    return answer.ok ? (await answer.json()).name : answer.status
  }
  const basic = `Basic ${btoa('family:a password of some length')}`
  expect(await nameFor({ authorization: `Bearer ${token}` }, 'Ada')).toBe('Ada')
  for (const authorization of [basic, `Bearer ${newToken()}`])
    expect(await nameFor({ authorization, 'Tenk-Token': token })).toBe('Ada')
  expect(await nameFor({ authorization: basic })).toBe(401)

  const { components, paths } = await (await fetch(`${url}api/openapi.json`)).json()
  const schemes = paths['/api/me/profile'].get.security.flatMap(Object.keys)
  expect(schemes.map((name: string) => components.securitySchemes[name])).toEqual([
    { type: 'http', scheme: 'bearer' },
    { type: 'apiKey', in: 'header', name: 'tenk-token' },
  ])
})
