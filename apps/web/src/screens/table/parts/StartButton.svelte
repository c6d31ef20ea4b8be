<!-- @component Starts a game for the host, and tells the others whom they are waiting for. -->
<script lang="ts">
  import { t } from '../../../i18n/index.ts'
  import type { Session } from '../../../session/session.svelte.ts'

  const { session, label, hint }: { session: Session; label: string; hint?: string } = $props()

  let starting = false

  async function start() {
    if (starting) return
    starting = true
    await session.send({ type: 'start' })
    starting = false
  }
</script>

{#if session.own.length === 0}
  <button class="button primary big" onclick={() => session.open('join')}>{t.seat.sitNext}</button>
{:else if session.isHost}
  <button class="button primary big" onclick={start}>
    {label}
    {#if hint}<small>{hint}</small>{/if}
  </button>
{:else}
  <p class="idle">{t.lobby.waitingFor(session.host?.name ?? t.lobby.theHost)}</p>
{/if}
