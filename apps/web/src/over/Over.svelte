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
    <div class="split">
      <button class="button" onclick={() => table.open('scoreSheet')}>{s.menu.sheet}</button>
      <button class="button" onclick={() => table.open('players')}>{t.menu.players}</button>
    </div>
    <Reactions {table} />
  </div>
  <StartButton {table} label={s.over.rematch} hint={titleOf(table.room.rules, table.room.preset)} />
</main>

<style>
  main {
    max-width: 30rem;
  }

  .scrolls {
    flex: 1 1 auto;
  }
</style>
