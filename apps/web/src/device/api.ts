import { request } from '@tenk/client'
import { deviceToken } from './memory.ts'
import { root } from './router.svelte.ts'

type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'

/** Asks the server as this device's player. `path` comes after `api/`. */
export const api = <T>(method: Method, path: string, body?: object, signal?: AbortSignal) =>
  request<T>(root, `api/${path}`, { method, signal, token: deviceToken() }, body)
