<!-- @component The player's open tables, with those first that wait for them. -->
<script lang="ts">
  import type { Me, OwnTable } from '@tenk/protocol'
  import { historyWords } from '../../../i18n/history.ts'
  import { t } from '../../../i18n/index.ts'
  import AllTables from './AllTables.svelte'
  import { scoreOf } from './table-words.ts'
  import TableRow from './TableRow.svelte'

  const { me, onchange }: { me: Me; onchange: () => void } = $props()

  /** More would push the ways to a new game out of sight. */
  const OTHERS_SHOWN = 4

  /** Of the tables without other players, only the latest that is not over. */
  const open = $derived.by(() => {
    const latest = me.tables.find(({ alone, phase }) => alone && phase !== 'over')
    return me.tables.filter((table) => !table.alone || table === latest)
  })
  const waitsForMe = ({ yourTurn, yourStart }: OwnTable) => yourTurn || yourStart
  const waiting = $derived(open.filter(waitsForMe))
  const others = $derived(open.filter((table) => !waitsForMe(table)).slice(0, OTHERS_SHOWN))
  const count = $derived(me.tables.length + me.putAway.length)
  let showsAll = $state(false)
</script>

{#if open.length > 0}
  <ul class="stack" aria-label={historyWords.home.tables}>
    {#each waiting as table, at (table.code)}
      <li>
        <TableRow {table} current={at === 0}>
          <span class="unseen">
            {table.yourTurn ? t.home.yourTurnAt(table.code) : historyWords.home.ready}
          </span>
          <span class={['button small', { primary: at === 0 }]}>
            {table.yourTurn ? historyWords.home.yourTurn : historyWords.home.start}
          </span>
        </TableRow>
      </li>
    {/each}
    {#each others as table (table.code)}
      <li><TableRow {table}><span class="note">{scoreOf(table)}</span></TableRow></li>
    {/each}
  </ul>
{/if}
{#if count > 0}
  <button class="link" aria-haspopup="dialog" onclick={() => (showsAll = true)}>
    {count > waiting.length + others.length
      ? historyWords.home.allTables(count)
      : historyWords.home.tidy}
  </button>
{/if}
{#if showsAll}<AllTables {me} {onchange} onclose={() => (showsAll = false)} />{/if}

<style>
  ul {
    gap: inherit;
  }

  .link {
    align-self: end;
    margin: -0.375rem 0.25rem;
  }
</style>
