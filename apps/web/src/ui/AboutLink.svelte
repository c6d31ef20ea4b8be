<!-- @component The way to the page that says who runs this server, if it has one. -->
<script lang="ts" module>
  import type { ServerInfo } from '@tenk/protocol'

  let exists = $state(document.querySelector('meta[name="about"]') !== null)

  /** The service worker's copy of the page may be older than the setting, so the server has the last word. */
  export function noteAbout({ about = false }: ServerInfo) {
    exists = about
  }
</script>

<script lang="ts">
  import { request } from '@tenk/client'
  import { plainPath } from '../device/route.ts'
  import { root } from '../device/router.svelte.ts'
  import { locale, t } from '../i18n/index.ts'
  import { Request } from './request.svelte.ts'

  interface Props {
    /** Opens another tab, so that an invitation is not left behind. */
    apart?: boolean
    /** False on a page that asks the server anyway, and calls `noteAbout`. */
    asks?: boolean
  }
  const { apart = false, asks = true }: Props = $props()

  const server = new Request((signal) => request(root, 'GET /api/server', { signal }), {
    when: () => asks && 'serviceWorker' in navigator && !!navigator.serviceWorker.controller,
  })
  $effect(() => {
    if (server.value) noteAbout(server.value)
  })
</script>

{#if exists}
  <a class="link" href={plainPath(locale.language, 'about')} target={apart ? '_blank' : '_self'}>
    {t.app.about}
  </a>
{/if}

<style>
  a {
    align-self: center;
  }
</style>
