<script lang="ts">
  import type { GameView } from '@tenk/protocol'
  import Reactions from '../chat/Reactions.svelte'
  import { t } from '../i18n/index.ts'
  import { s } from '../i18n/sheets.ts'
  import Notice from '../room/Notice.svelte'
  import StartButton from '../room/StartButton.svelte'
  import type { Table } from '../room/table.svelte.ts'
  import { titleOf } from '../rules/wording.ts'
  import Lazy from '../ui/Lazy.svelte'
  import Standings from './Standings.svelte'
  import Verdict from './Verdict.svelte'

  const { table, game }: { table: Table; game: GameView } = $props()

  const id = $derived(game.id)
  const loadSummary = () => import('../review/GameSummary.svelte')
</script>

<main class="column stack">
  <Notice {table} />
  <div class="scrolls stack">
    <Verdict {table} {game} />
    <Standings {table} {game} />
    <Lazy load={loadSummary} props={{ id }} />
    <Reactions {table} />
  </div>
  <div class="row links">
    <button class="link" onclick={() => table.open('scoreSheet')}>{s.menu.sheet}</button>
    <button class="link" onclick={() => table.open('players')}>{t.menu.players}</button>
    {#if table.isHost}
      <button class="link" onclick={() => table.open('editor')}>{t.rules.edit}</button>
    {/if}
  </div>
  <StartButton {table} label={s.over.rematch} hint={titleOf(table.room.rules, table.room.preset)} />
</main>

<style>
  .links {
    flex-wrap: wrap;
    justify-content: space-evenly;
    row-gap: 0;
  }

  main {
    max-width: 30rem;
  }

  .scrolls {
    flex: 1 1 auto;
  }
</style>
