<!-- @component Starts a game for the host, and tells the others whom they are waiting for. -->
<script lang="ts">
  import { t } from '../../../i18n/index.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import SendButton from '../../../ui/SendButton.svelte'

  const { session, label, hint }: { session: Session; label: string; hint?: string } = $props()
</script>

{#if session.own.length === 0 && session.noSeat}
  <p class="idle">{t.refusals[session.noSeat]}</p>
{:else if session.own.length === 0}
  <button class="button primary big" onclick={() => session.open('join')}>{t.seat.sitNext}</button>
{:else if session.allSitOut}
  <p class="idle">{t.lobby.allSitOut}</p>
{:else if session.isHost}
  <SendButton class="button primary big" onclick={() => session.send({ type: 'start' })}>
    {label}
    {#if hint}<small>{hint}</small>{/if}
  </SendButton>
{:else}
  <p class="idle">{t.lobby.waitingFor(session.host?.name ?? t.lobby.theHost)}</p>
{/if}
