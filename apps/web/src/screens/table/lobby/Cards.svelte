<!-- @component What the lobby says beside the invitation and the players. -->
<script lang="ts">
  import { t } from '../../../i18n/index.ts'
  import { sheetWords } from '../../../i18n/sheets.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import Lazy from '../../../ui/Lazy.svelte'
  import RulesCard from '../rules/RulesCard.svelte'
  import Duration from '../slow/Duration.svelte'
  import Pace from '../slow/Pace.svelte'

  const { session }: { session: Session } = $props()

  const { code, club, gameId } = $derived(session.room)
  const isInsider = $derived(session.own.length > 0 || session.isOwner)
  const loadClub = () => import('../../../clubs/TableClub.svelte')
  const loadAlertOffer = () => import('../../../alerts/AlertOffer.svelte')
</script>

<div class="stack">
  {#if club && isInsider}<Lazy
      load={loadClub}
      props={{ code, club, over: false, name: '' }}
      quiet
    />{/if}
  {#if gameId}
    <div class="split">
      <a class="button" href="g/{gameId}">{t.lobby.lastGame}</a>
      {#if isInsider}
        <button class="button" onclick={() => session.open('games')}>
          {sheetWords.hosting.pastGames}
        </button>
      {/if}
    </div>
  {/if}
  <RulesCard {session} />
  {#if session.isHost || session.slow}
    <section class="panel stack">
      <h2 class="label">{sheetWords.slow.pace}</h2>
      <Pace {session} />
      {#if session.slow}<Duration {session} />{/if}
    </section>
  {/if}
  {#if session.slow && session.own.length > 0}<Lazy load={loadAlertOffer} props={{}} quiet />{/if}
</div>
