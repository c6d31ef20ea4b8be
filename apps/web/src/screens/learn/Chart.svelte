<!-- @component When to roll and when to bank under one set of rules. It prints on one sheet. -->
<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer'
  import { locale } from '../../i18n/index.ts'
  import Scoring from '../../rules/Scoring.svelte'
  import { isOn } from '../../rules/wording.ts'
  import RulesButton from '../../teaching/RulesButton.svelte'
  import Card from '../../ui/Card.svelte'
  import Page from '../../ui/Page.svelte'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import { requestChart } from './request-chart.ts'
  import { StudiedRules } from './studied-rules.svelte.ts'
  import { learnWords } from './words/index.ts'

  const studied = new StudiedRules()
  const { rules } = $derived(studied.current)
  const request = requestChart(() => rules)
  const words = $derived(learnWords.chart)
  const { num, percent } = $derived(locale.format)

  /** Hands run from 50 to thousands, so a bar goes by the logarithm, and is half rolled at 500. */
  const rolledShare = (hand: number | null) =>
    hand === null ? 1 : Math.min(Math.max(Math.log10(hand / 50) / 2, 0.05), 0.95)
</script>

<Page title={learnWords.rows.chart.title} back="learn" wide>
  {#snippet actions()}
    <div class="tools">
      <RulesButton current={studied.current} use={studied.use}>{learnWords.otherRules}</RulesButton>
    </div>
  {/snippet}
  <p class="note rules">{studied.title}</p>
  <RequestStatus {request} />
  {#if request.value}
    {const { rows, scores } = $derived(request.value)}
    <div class="columns">
      <Card>
        <p>{words.how}</p>
        <table>
          <thead>
            <tr class="label">
              <th scope="col">{words.dice}</th>
              <th scope="col">{words.bankFrom}</th>
              <th scope="col">{words.behind}</th>
              <th scope="col">{words.ahead}</th>
            </tr>
          </thead>
          <tbody>
            {#each rows as { dice, bust, bankFrom } (dice)}
              <tr>
                <th scope="row">
                  {words.count(dice)}
                  <span class="note">{words.risk(percent(bust))}</span>
                </th>
                <td class="main">
                  <span class="number">{bankFrom.points ? num(bankFrom.points) : words.roll}</span>
                  <i style:--rolled="{100 * rolledShare(bankFrom.points)}%"></i>
                </td>
                <td>{bankFrom.behind ? num(bankFrom.behind) : words.roll}</td>
                <td>{bankFrom.ahead ? num(bankFrom.ahead) : words.roll}</td>
              </tr>
            {/each}
          </tbody>
        </table>
      </Card>
      <div class="stack beside">
        <Card label={words.assumes}>
          <ul class="stack">
            <li>{words.forPoints}</li>
            <li>{words.byScores(scores.low, scores.high)}</li>
            {#if isOn(rules, 'opening')}<li>{words.opening(rules.opening)}</li>{/if}
            {#if isOn(rules, 'addToSets') || isOn(rules, 'confirmSets')}<li>{words.sets}</li>{/if}
            {#if isOn(rules, 'bustPenalty') || isOn(rules, 'blankPenalty') || isOn(rules, 'takeOver')}
              <li>{words.leftOut}</li>
            {/if}
            <li>{words.ending}</li>
          </ul>
        </Card>
        <section class="panel scoring"><Scoring {rules} brief /></section>
        <button class="button primary tools" onclick={() => print()}>
          <Printer />{words.print}
        </button>
      </div>
    </div>
  {/if}
</Page>

<style>
  .rules {
    padding-inline: 0.25rem;
  }

  p,
  ul {
    font-size: 0.875rem;
  }

  ul {
    gap: 0.375rem;
    padding-left: 1.125rem;
    list-style: disc;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font-size: min(1rem, 4.5vw);
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    padding: 0.4em 0 0.4em 0.5em;
    text-align: end;
  }

  th:first-child {
    padding-left: 0;
    text-align: start;
  }

  thead th {
    font-size: min(0.6875rem, 3.1vw);
    letter-spacing: 0.03em;
    vertical-align: bottom;
  }

  tbody tr {
    border-top: 1px solid var(--raised);
  }

  tbody th {
    white-space: nowrap;
  }

  th .note {
    display: block;
    font-size: 0.75em;
  }

  td {
    color: var(--muted);
  }

  .main {
    width: 30%;
    color: var(--accent);
    font-size: 1.25em;
    line-height: 1.15;
  }

  i {
    display: block;
    height: 0.25em;
    margin-top: 0.125em;
    border-radius: 1em;
    background: linear-gradient(to right, var(--good) var(--rolled), var(--raised) 0);
    forced-color-adjust: none;
    print-color-adjust: exact;
  }

  .scoring {
    display: none;
  }

  /* On paper the scoring comes too, for a table with real dice. */
  @media print {
    :global(:root:has(.scoring)) {
      --lift: 0 0 0 1px var(--raised);

      background: none;
      font-size: 10.5pt;
    }

    .tools {
      display: none;
    }

    .columns {
      grid-template-columns: 1fr;
    }

    .beside {
      display: grid;
      grid-template-columns: 3fr 2fr;
      align-items: start;
    }

    .scoring {
      display: block;
    }
  }
</style>
