<!-- @component A round's tables with real dice. An organiser, or someone who sits there, opens one to give its result. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import type { Night, NightPage, NightTable } from '@tenk/protocol'
  import { locale } from '../../i18n/index.ts'
  import { nightWords } from '../../i18n/night.ts'
  import Row from '../../ui/Row.svelte'
  import DiceTableSheet from './DiceTableSheet.svelte'
  import { namesIn } from './night-words.ts'

  interface Props {
    code: string
    page: NightPage
    night: Night
    tables: NightTable[]
    onchange: () => void
  }
  const { code, page, night, tables, onchange }: Props = $props()

  /** It stays as it was opened, so that what is being typed outlasts a new round. */
  let open = $state.raw<NightTable | null>(null)

  const words = $derived(nightWords.realDice)
  const names = $derived(namesIn(night.standings))
  const nameOf = (member = '') => names[member]?.name ?? nightWords.standings.former
  const isOwn = ({ members }: NightTable) => page.own.some(({ id }) => members.includes(id))

  function noteOn({ phase, members, scores, winner }: NightTable): string {
    const best = Math.max(...scores.map((score) => score ?? -Infinity))
    if (winner) return words.won(nameOf(winner))
    if (best === -Infinity) return words.noResult
    return phase === 'over' ? words.tie : words.leads(nameOf(members[scores.indexOf(best)]), best)
  }
</script>

<ul class="stack" aria-label={nightWords.tables.title}>
  {#each tables as table (table.code)}
    {const mayOpen = $derived(page.organiser || isOwn(table))}
    {const isBlank = $derived(table.scores.every((score) => score === null))}
    {#snippet done()}<Check />{/snippet}
    {#snippet enter()}<span class="button small">{words.enter}</span>{/snippet}
    <li>
      <span class="unseen">{nightWords.tables.table(table.number)}</span>
      <Row
        picture={locale.format.num(table.number)}
        title={table.members.map((member) => nameOf(member)).join(', ')}
        note={noteOn(table)}
        current={isOwn(table) && table.phase !== 'over'}
        onclick={mayOpen ? () => (open = table) : undefined}
        children={table.phase === 'over' ? done : mayOpen && isBlank ? enter : undefined}
      />
    </li>
  {/each}
</ul>

{#if open}
  <DiceTableSheet
    {code}
    table={open}
    {nameOf}
    mayEnd={page.organiser}
    {onchange}
    onclose={() => (open = null)}
  />
{/if}
