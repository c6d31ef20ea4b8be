<!-- @component For each player, what the dice gave and what their choices gave away. -->
<script lang="ts">
  import { NOTICEABLE_COST, type Review } from '@tenk/protocol'
  import type { ShownName } from '../../ui/shown-name.ts'
  import Name from '../../ui/Name.svelte'
  import { amount, gain, percentOf } from './figures.ts'
  import { reviewWords } from '../../results/words/index.ts'
  import Section from './Section.svelte'

  const { review, names }: { review: Review; names: ShownName[] } = $props()

  const { measure, players } = $derived(review)
  const noticeable = $derived(NOTICEABLE_COST[measure])
  /** One scale for all, with a margin beyond the widest band. */
  const span = $derived(
    2.3 * Math.max(noticeable, ...players.flatMap((it) => [it.usualLuck, Math.abs(it.luck)])),
  )
</script>

<Section title={reviewWords.luck.title} estimate={!review.exact}>
  <table>
    <thead>
      <tr class="note">
        <th scope="col"><span class="unseen">{reviewWords.luck.player}</span></th>
        <th scope="col">{reviewWords.luck.luck}</th>
        <th scope="col">{reviewWords.luck.givenAway}</th>
      </tr>
    </thead>
    <tbody>
      {#each players as { luck, usualLuck, givenAway, standInGaveAway }, player (player)}
        {const who = $derived(names[player])}
        <tr>
          <th scope="row">
            {#if who}<Name {who} />{/if}
            <div class="gauge" aria-hidden="true">
              <span class="band" style:width={percentOf((2 * usualLuck) / span)}></span>
              <span
                class="mark"
                style:left={percentOf(0.5 + luck / span)}
                style:background={who?.colour}
              ></span>
            </div>
          </th>
          <td>
            <span class="number">{gain(measure, luck)}</span>
            <small>{reviewWords.luck.usual(amount(measure, usualLuck))}</small>
            {#if Math.abs(luck) > usualLuck}
              <small class="rare">
                {luck > 0 ? reviewWords.luck.lucky : reviewWords.luck.unlucky}
              </small>
            {/if}
          </td>
          <td>
            <span class="number">{amount(measure, givenAway, 1)}</span>
            {#if standInGaveAway >= noticeable}
              <small>{reviewWords.luck.standIn(amount(measure, standInGaveAway, 1))}</small>
            {/if}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="note">
    {measure === 'winChance' ? reviewWords.luck.explain : reviewWords.luck.explainAlone}
    {reviewWords.luck.range}
  </p>
</Section>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }

  th,
  td {
    padding: 0.375rem 0;
    font-weight: inherit;
    text-align: right;
    vertical-align: baseline;
  }

  thead th {
    padding-top: 0;
  }

  th:first-child {
    width: 36%;
    text-align: left;
  }

  th:last-child {
    width: 30%;
  }

  tbody tr {
    border-top: 1px solid var(--raised);
  }

  .number {
    font-size: 1.0625rem;
  }

  small {
    display: block;
    color: var(--muted);
    font-size: 0.75rem;
  }

  .rare {
    color: var(--accent);
  }

  .gauge {
    position: relative;
    height: 0.5rem;
    margin: 0.375rem 0.25rem 0.25rem 0;
    border-radius: 0.25rem;
    background: var(--ground);
    forced-color-adjust: none;
  }

  .gauge span {
    position: absolute;
    top: 50%;
    border-radius: 0.5rem;
    transform: translate(-50%, -50%);
  }

  .band {
    left: 50%;
    height: 100%;
    background: var(--line);
  }

  .mark {
    width: 1rem;
    height: 1rem;
    border: 2px solid var(--panel);
  }

  /* With large text, a name takes a line of its own above its two figures. */
  @container (max-width: 14rem) {
    tr {
      display: grid;
      grid-template-columns: 1fr 1fr;
    }

    tr th:is(:first-child, :last-child) {
      width: auto;
    }

    th:first-child {
      grid-column: span 2;
    }

    td,
    th {
      min-width: 0;
      overflow-wrap: anywhere;
    }
  }
</style>
