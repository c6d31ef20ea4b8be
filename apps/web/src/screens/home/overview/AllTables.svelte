<!-- @component Every table of the player's, to put away or to bring back. -->
<script lang="ts">
  import type { Me, OwnTable } from '@tenk/protocol'
  import { api } from '../../../device/api.ts'
  import { historyWords } from '../../../i18n/history.ts'
  import { explain } from '../../../i18n/refusals.ts'
  import { announcer } from '../../../ui/announcer.svelte.ts'
  import SendButton from '../../../ui/SendButton.svelte'
  import Sheet from '../../../ui/Sheet.svelte'
  import { titleOf } from './table-words.ts'
  import TableRow from './TableRow.svelte'

  const { me, onchange, onclose }: { me: Me; onchange: () => void; onclose: () => void } = $props()

  const all = $derived([...me.tables, ...me.putAway])
  /** Rows keep the places that they had at first, so that a second tap undoes the first. */
  const codes = (() => all.map(({ code }) => code))()

  async function setAway({ code }: OwnTable, away: boolean) {
    const answer = await api(`${away ? 'PUT' : 'DELETE'} /api/me/put-away/:code`, { code })
    if (answer.ok) onchange()
    else announcer.show(explain(answer.code))
  }
</script>

<Sheet title={historyWords.home.tables} {onclose}>
  <p class="note">{historyWords.home.putAwayWhy}</p>
  <ul class="panel">
    {#each codes.flatMap((code) => all.find((it) => it.code === code) ?? []) as table (table.code)}
      {const away = $derived(me.putAway.includes(table))}
      {const action = $derived(away ? historyWords.home.bringBack : historyWords.home.putAway)}
      <li class={['row', { away }]}>
        <div class="grow"><TableRow {table}><span></span></TableRow></div>
        <SendButton
          class="button small"
          aria-label="{action}: {titleOf(table)}"
          onclick={() => setAway(table, !away)}
        >
          {action}
        </SendButton>
      </li>
    {/each}
  </ul>
</Sheet>

<style>
  ul {
    padding-block: 0.25rem;
  }

  li {
    flex-wrap: wrap;
    justify-content: end;
    gap: 0;
    padding-block: 0.25rem;
  }

  .grow {
    flex-basis: 10rem;
  }

  .away div {
    color: var(--muted);
    filter: grayscale(1);
  }
</style>
