<!-- @component A club night's table before its game. It has no host, and starts by itself. -->
<script lang="ts">
  import { nightWords } from '../../../i18n/night.ts'
  import { sheetWords } from '../../../i18n/sheets.ts'
  import Players from '../../../panels/Players.svelte'
  import type { Session } from '../../../session/session.svelte.ts'
  import Notices from '../notices/Notices.svelte'
  import RulesRow from '../rules/RulesRow.svelte'
  import ToNight from './ToNight.svelte'

  const { session }: { session: Session } = $props()

  const { night } = $derived(session.room)
</script>

{#if night}
  <main class="column stack">
    <Notices {session} />
    <div class="scrolls stack grow">
      <h1>
        {sheetWords.night.round(night.round)}{night.table
          ? ` · ${nightWords.tables.table(night.table)}`
          : ''}
      </h1>
      <section class="panel"><Players {session} /></section>
      <RulesRow {session} />
    </div>
    {#if session.own.length > 0}
      <p class="idle" role="status">{sheetWords.night.starts}</p>
    {:else}
      <p class="note">{sheetWords.night.elsewhere}</p>
      <ToNight {session} club={night.club} />
    {/if}
  </main>
{/if}

<style>
  main {
    max-width: 30rem;
  }

  h1,
  .note {
    text-align: center;
  }
</style>
