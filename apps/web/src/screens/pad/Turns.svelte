<!-- @component Every turn so far, a column for each player. A turn is a button that corrects it. -->
<script lang="ts">
  import { locale } from '../../i18n/index.ts'
  import { padWords } from './words/index.ts'
  import Name from '../../ui/Name.svelte'
  import type { Pad } from './pad.svelte.ts'
  import { isTurn, playerOf, resultOf } from './wording.ts'

  const { pad, oncorrect }: { pad: Pad; oncorrect: (at: number) => void } = $props()

  const { lines, names, kept } = $derived(pad)
  const columns = $derived(
    names.map((_, player) =>
      lines.flatMap((line, at) => (isTurn(line) && playerOf(line) === player ? { line, at } : [])),
    ),
  )
  const rounds = $derived(Math.max(...columns.map(({ length }) => length)))

  function showLatest(box: HTMLElement) {
    if (rounds > 0) requestAnimationFrame(() => (box.scrollTop = box.scrollHeight))
  }
</script>

{#if rounds === 0}
  <p class="note">{padWords.turns.none}</p>
{:else}
  <p class="note">{kept.club ? padWords.club.locked(kept.club.name) : padWords.turns.hint}</p>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div class="scrolls" tabindex="0" {@attach showLatest}>
    <table>
      <thead>
        <tr>
          <th scope="col"><span class="unseen">{padWords.turns.turn}</span></th>
          {#each names as who, player (player)}<th scope="col"><Name {who} /></th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each { length: rounds }, round}
          <tr>
            <th scope="row" class="note">{round + 1}</th>
            {#each columns as column, player (player)}
              {const cell = $derived(column[round])}
              <td>
                {#if cell}
                  {const { line, at } = $derived(cell)}
                  <button
                    disabled={kept.club !== undefined || line.fault === 'skipped'}
                    onclick={() => oncorrect(at)}
                  >
                    <span class="unseen">{padWords.turnOf(pad.nameOf(player), round + 1)}:</span>
                    <small class={{ fault: line.bust ?? line.fault }}>{resultOf(line)}</small>
                    <span class="number">{locale.format.num(line.after.scores[player] ?? 0)}</span>
                  </button>
                {/if}
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
{/if}

<style>
  div {
    overflow-x: auto;
  }

  table {
    width: 100%;
    border-spacing: 0.1875rem;
  }

  thead th {
    position: sticky;
    top: 0;
    z-index: 1;
    max-width: 6rem;
    padding: 0.25rem;
    border-radius: 0.5rem;
    background: var(--panel);
  }

  th:first-child {
    width: 1.5rem;
  }

  td {
    padding: 0;
  }

  button {
    position: relative;
    display: grid;
    width: 100%;
    min-width: 4rem;
    min-height: 2.75rem;
    padding: 0.125rem 0.375rem;
    border-radius: 0.5rem;
    background: var(--raised);
    line-height: 1.2;
    outline-offset: -3px;
  }

  button:disabled {
    background: none;
    cursor: default;
  }
</style>
