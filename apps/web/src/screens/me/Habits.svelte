<!-- @component The costliest habits, each leading to its puzzles. -->
<script lang="ts">
  import type { PersonFigures } from '@tenk/protocol'
  import { habitLink } from '../../teaching/habit-link.ts'
  import { positionWords } from '../../teaching/words/index.ts'
  import Row from '../../ui/Row.svelte'
  import { youWords } from './words/index.ts'

  const { habits }: Pick<PersonFigures, 'habits'> = $props()

  /** A habit that costs less than this in a game is not worth anyone's practice. */
  const LEAST_COST = 0.002
  const MOST_SHOWN = 3

  const id = $props.id()
  const shown = $derived(habits.filter(({ cost }) => cost >= LEAST_COST).slice(0, MOST_SHOWN))
</script>

{#if shown.length > 0}
  <h2 class="label" {id}>{youWords.habits.title}</h2>
  <ol class="stack" aria-labelledby={id}>
    {#each shown as { kind, cost }, at (kind)}
      <li>
        <Row
          href={habitLink(kind)}
          picture={String(at + 1)}
          title={positionWords.habits[kind]}
          note={youWords.habits.cost(cost)}
        >
          <span class={['button small', { primary: at === 0 }]}>{youWords.habits.practise}</span>
        </Row>
      </li>
    {/each}
  </ol>
{/if}

<style>
  h2 {
    margin: 0.25rem 0.25rem -0.125rem;
  }
</style>
