<!-- @component A column for each player and a row for each round, between names and totals. -->
<script lang="ts">
  import { locale, t } from '../../../i18n/index.ts'
  import { sheetWords } from '../../../i18n/sheets.ts'
  import type { Round } from '../../../results/turns.ts'
  import Scroller from './Scroller.svelte'
  import TurnCell from './TurnCell.svelte'

  interface Props {
    /** `marked` is the player to move, or the winner. */
    columns: {
      name: string
      total: number
      headStart: number
      wins: number
      left: boolean
      away: boolean
      marked: boolean
    }[]
    /** Null until they are known. */
    rounds: Round[] | null
  }
  const { columns, rounds }: Props = $props()

  /** A game can have thousands of rounds, which would take a phone seconds to lay out. */
  const ROUNDS_AT_A_TIME = 60
  let wanted = $state(ROUNDS_AT_A_TIME)
  const hidden = $derived(Math.max((rounds?.length ?? 0) - wanted, 0))
</script>

<Scroller label={sheetWords.menu.sheet}>
  <table>
    <thead>
      <tr>
        <th scope="col">{sheetWords.scoreSheet.turn}</th>
        {#each columns as { name, left, away, marked }, index (index)}
          <th scope="col" class={{ left, marked }}>
            <span class="name">{name}</span>
            {#if left || away}<small>{left ? t.seat.left : sheetWords.over.away}</small>{/if}
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#if columns.some(({ headStart }) => headStart > 0)}
        <tr>
          <th scope="row">0</th>
          {#each columns as { headStart }, index (index)}
            <td>
              {#if headStart > 0}
                <span class="number">{locale.format.num(headStart)}</span>
                <small>{sheetWords.paper.headStart}</small>
              {/if}
            </td>
          {/each}
        </tr>
      {/if}
      {#if hidden > 0}
        <tr>
          <td class="across" colspan={columns.length + 1}>
            <button onclick={() => (wanted += ROUNDS_AT_A_TIME)}>
              {sheetWords.scoreSheet.earlier}
            </button>
          </td>
        </tr>
      {:else if rounds?.length === 0}
        <tr>
          <td class="across" colspan={columns.length + 1}>{sheetWords.scoreSheet.noTurns}</td>
        </tr>
      {/if}
      {#each rounds?.slice(hidden) ?? [] as round, at (hidden + at)}
        <tr>
          <th scope="row">{locale.format.num(hidden + at + 1)}</th>
          {#each columns.keys() as index (index)}
            {const turn = $derived(round[index])}
            <td>
              {#if turn}<TurnCell {turn} />{/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
    <tfoot>
      <tr>
        <th scope="row">{sheetWords.scoreSheet.total}</th>
        {#each columns as { total, wins, left }, index (index)}
          <td class={{ left }}>
            <span class="number">{locale.format.num(total)}</span>
            {#if wins > 0}<small>{t.menu.wins(wins)}</small>{/if}
          </td>
        {/each}
      </tr>
    </tfoot>
  </table>
</Scroller>

<style>
  table {
    width: 100%;
    border-spacing: 0;
    text-align: end;
  }

  th,
  td {
    padding: 0.25rem 0.4375rem;
    border-right: 1px solid #d9d2bd;
    border-bottom: 1px solid #d9d2bd;
    line-height: 1.2;
  }

  th,
  tfoot td {
    position: sticky;
    background: #e9e1ca;
  }

  th {
    font-size: 0.8125rem;
  }

  thead th,
  tfoot :is(th, td) {
    z-index: 1;
    padding-block: 0.5rem;
    vertical-align: top;
  }

  thead th {
    top: 0;
    border-bottom: 2px solid var(--ink);
  }

  tfoot :is(th, td) {
    bottom: 0;
    border-top: 3px double var(--ink);
  }

  th:first-child {
    left: 0;
    width: 1%;
    padding-inline: 0.3125rem;
    font-size: 0.75rem;
    font-weight: 500;
    text-align: center;
  }

  :is(thead, tfoot) th:first-child {
    z-index: 2;
  }

  thead .marked {
    background: var(--brass-light);
  }

  /* A name wraps between its words, and inside one only if that is very long. */
  .name {
    display: inline-block;
    min-width: 2.75rem;
    max-width: 7rem;
    overflow-wrap: break-word;
  }

  .left span {
    text-decoration: line-through;
  }

  small {
    display: block;
    color: #55554a;
    font-size: 0.75rem;
    font-weight: 400;
    white-space: nowrap;
  }

  .across {
    padding-block: 0.625rem;
    font-size: 0.875rem;
    text-align: start;
  }

  button {
    position: sticky;
    left: 0.5rem;
    min-height: 1.75rem;
    outline-color: var(--felt);
    text-decoration: underline;
  }
</style>
