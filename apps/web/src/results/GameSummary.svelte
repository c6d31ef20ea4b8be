<!-- @component For the game-over screen: the dice verdict, a taste of the review, and its link. -->
<script lang="ts">
  import { shownNames } from '../ui/shown-name.ts'
  import Chart from '../screens/review/Chart.svelte'
  import DiceCheck from './DiceCheck.svelte'
  import { m } from '../i18n/review.ts'
  import { storyOf } from '../screens/review/story.ts'
  import { Study } from './study.svelte.ts'

  const { id }: { id: string } = $props()

  const study = $derived(new Study(id))
  $effect(() => study.follow())
  const { record, review } = $derived(study)
</script>

<DiceCheck {study} />
<a class="button ivory" href="g/{id}">{m.page.open}</a>
{#if record && review && record.winner !== null}
  {const cast = $derived(shownNames(record.players))}
  <Chart {review} {cast} player={record.winner}>
    <p>{storyOf(record, review, cast)}</p>
  </Chart>
{/if}
