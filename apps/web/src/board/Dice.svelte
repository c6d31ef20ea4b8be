<!-- @component
All the dice, laid over the board in the order of their positions. Each keeps its element from throw
to throw, so a kept die can slide into the tray and the keyboard's focus is never lost.
-->
<script lang="ts">
  import { t } from '../i18n/index.ts'
  import DiePlace from './DiePlace.svelte'
  import { placesInTray, placesOnFelt, type Box } from './layout.ts'
  import type { DiceProps, DieProps } from './props.ts'

  interface Props extends DiceProps {
    dice: DieProps[]
    area: Box
    tray: Box
  }
  const { dice, area, tray, ...shared }: Props = $props()

  const places = $derived.by(() => {
    const marked = shared.tenkWords ?? false
    const waiting = dice.filter(({ state }) => state === 'waiting').length
    const inTray = placesInTray(tray, waiting, marked)
    const onFelt = placesOnFelt(area, dice.length - waiting, marked)
    return dice.map(({ state }) => (state === 'waiting' ? inTray : onFelt).shift())
  })
  const allKept = $derived(dice.every(({ state }) => state === 'held' || state === 'waiting'))
</script>

<div role="group" aria-label={t.table.dice}>
  {#each dice as die, at (at)}
    {const place = $derived(places[at])}
    {#if place}<DiePlace {...die} {...shared} {at} {place} {allKept} />{/if}
  {/each}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }
</style>
