<!-- @component The table's rules in brief, and how they differ from their preset. -->
<script lang="ts">
  import { hasHost } from '@tenk/protocol'
  import { t } from '../../../i18n/index.ts'
  import { sheetWords } from '../../../i18n/sheets.ts'
  import Differences from '../../../rules/Differences.svelte'
  import { keptTitleOf } from '../../../rules/house-rules.ts'
  import { summaryOf } from '../../../rules/wording.ts'
  import type { Session } from '../../../session/session.svelte.ts'

  const { session }: { session: Session } = $props()

  const { rules, preset, coach, clockSeconds } = $derived(session.room)
</script>

<section class="panel stack">
  <div class="row head">
    <div>
      <h2 class="label">{t.rules.preset}</h2>
      <strong><bdi>{keptTitleOf({ rules, preset })}</bdi></strong>
    </div>
    {#if hasHost(session.room) && session.isHost && !session.playing}
      <button class="button small" onclick={() => session.open('ruleSets')}>{t.rules.edit}</button>
    {/if}
  </div>
  <p class="note">
    {summaryOf(rules)}
    {#if coach}· {sheetWords.menu.coachOn}{/if}
    {#if clockSeconds && !session.slow}· {sheetWords.menu.clock}
      {sheetWords.menu.seconds(clockSeconds)}{/if}
  </p>
  <Differences {rules} {preset} />
</section>

<style>
  section {
    gap: 0.375rem;
    overflow-wrap: anywhere;
  }

  .head {
    flex-wrap: wrap;
    justify-content: space-between;
  }
</style>
