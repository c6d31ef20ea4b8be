<!-- @component What to do next, under the thumb. It takes the phone to each new table by itself. -->
<script lang="ts">
  import type { Night, NightPage } from '@tenk/protocol'
  import { goToNewTable, isInPlay, playsAt, tablesOf } from '../../clubs/night-tables.ts'
  import { nightWords } from '../../i18n/night.ts'
  import SendButton from '../../ui/SendButton.svelte'
  import { isolate } from '../../ui/shown-name.ts'
  import Thumb from '../../ui/Thumb.svelte'
  import KeepAwake from '../../ui/KeepAwake.svelte'
  import TvButton from './TvButton.svelte'

  interface Props {
    code: string
    page: NightPage
    night: Night
    checkIn: (member: string) => unknown
    next: (round: number) => unknown
  }
  const { code, page, night, checkIn, next }: Props = $props()

  const isIn = (id: string) =>
    night.standings.some(({ member, present }) => member === id && present)
  const absent = $derived(page.own.filter(({ id }) => !isIn(id)))
  const ownTables = $derived(tablesOf(night, page.own))
  const inPlay = $derived(night.tables.filter(isInPlay).length)
  const present = $derived(night.standings.filter((it) => it.present).length)
  const roundsLeft = $derived(night.round < night.rounds)
  const whereToSit = $derived(
    page.own
      .flatMap(({ id, name }) =>
        night.tables
          .filter((table) => playsAt(table, id))
          .map(({ number }) => nightWords.realDice.yourTable(isolate(name), number)),
      )
      .join(' · '),
  )

  $effect(() => goToNewTable(ownTables))
</script>

<KeepAwake />

{#snippet seatNext(big: boolean)}
  {#if inPlay > 0 || present < 2}
    <p class={['idle', { small: !big }]}>
      {inPlay > 0 ? nightWords.organise.playing(inPlay) : nightWords.organise.tooFew}
    </p>
  {:else}
    <SendButton class="button primary {big ? 'big' : ''}" onclick={() => next(night.round + 1)}>
      {nightWords.organise.next(night.round + 1)}
    </SendButton>
  {/if}
{/snippet}

<Thumb>
  {#each absent as { id, name } (id)}
    <SendButton
      class={page.organiser || absent.length < page.own.length ? 'button' : 'button primary big'}
      onclick={() => checkIn(id)}
    >
      {page.own.length > 1 ? nightWords.night.checkInAs(name) : nightWords.night.checkIn}
    </SendButton>
  {/each}
  {#each ownTables as table (table.code)}
    {const mover = $derived(page.own.find(({ id }) => id === table.toMove))}
    <a class="button primary big" href="r/{table.code}">
      {mover && page.own.length > 1
        ? nightWords.night.turnAt(mover.name, table.number)
        : nightWords.night.toTable(table.number)}
    </a>
  {:else}
    {#if !page.organiser}
      {#if absent.length < page.own.length}
        <p class="idle" role="status">
          {whereToSit ||
            (roundsLeft
              ? nightWords[night.realDice ? 'realDice' : 'night'].waiting
              : nightWords.night.lastGames)}
        </p>
      {/if}
    {:else if night.realDice && page.tvKey}
      <div class="split"><TvButton {code} tvKey={page.tvKey} />{@render seatNext(false)}</div>
    {:else}
      {@render seatNext(true)}
    {/if}
  {/each}
</Thumb>

<style>
  .small {
    min-height: 2.75rem;
    padding: 0.25rem;
    font-size: 0.875rem;
  }
</style>
