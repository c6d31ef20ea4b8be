import type { OwnFigures } from '@tenk/protocol'
import { api } from '../device/api.ts'
import { hasToken } from '../device/memory.ts'
import { settings } from '../device/settings.svelte.ts'
import { me } from '../people/profile.svelte.ts'
import { Request } from '../ui/request.svelte.ts'

/** The figures of all who share this device. The cookie may bring the player back after the first answer. */
export const requestFigures = () =>
  new Request((signal) => api('GET /api/me/figures', { signal }), {
    key: () => settings.player.value,
    when: () => settings.player.value !== '' || hasToken(),
  })

/** The figures also list those who were taken off this device, so the first may be someone else's. */
export const figuresOf = ({ people }: OwnFigures, who = me.person) =>
  people.find(({ person }) => person === who?.id)
