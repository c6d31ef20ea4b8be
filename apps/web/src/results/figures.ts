import { api } from '../device/api.ts'
import { hasToken } from '../device/memory.ts'
import { settings } from '../device/settings.svelte.ts'
import { Request } from '../ui/request.svelte.ts'

/** The figures of all who share this device. The cookie may bring the player back after the first answer. */
export const requestFigures = () =>
  new Request((signal) => api('GET /api/me/figures', { signal }), {
    key: () => settings.player.value,
    when: () => settings.player.value !== '' || hasToken(),
  })
