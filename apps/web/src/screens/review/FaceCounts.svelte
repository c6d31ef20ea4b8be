<script lang="ts">
  import { countOf, FACES, type GameRecord } from '@tenk/rules'
  import { locale } from '../../i18n/index.ts'
  import Faces from '../../ui/Faces.svelte'
  import { percentOf } from './figures.ts'
  import { reviewWords } from '../../results/words/index.ts'
  import Section from './Section.svelte'

  const { record }: { record: GameRecord } = $props()

  /** So many standard deviations hold all six counts at once in about 19 of 20 games. */
  const DEVIATIONS = 2.64

  const thrown = $derived(record.moves.flatMap((move) => move.thrown))
  const counts = $derived(FACES.map((face) => ({ face, count: countOf(thrown, face) })))
  const spread = $derived((DEVIATIONS * Math.sqrt(5 * thrown.length)) / 6)
  const low = $derived(Math.max(Math.ceil(thrown.length / 6 - spread), 0))
  const high = $derived(Math.floor(thrown.length / 6 + spread))
  const top = $derived(Math.max(high, ...counts.map(({ count }) => count)))
</script>

{#if thrown.length > 0}
  <Section title={reviewWords.faces.title}>
    <div class="bars">
      <div class="plot">
        <div
          class="band"
          style:bottom={percentOf(low / top)}
          style:height={percentOf((high - low) / top)}
        ></div>
      </div>
      <ul>
        {#each counts as { face, count } (face)}
          <li>
            <span class="track"><span style:height={percentOf(count / top)}></span></span>
            <Faces faces={[face]} />
            <span class="number">{locale.format.num(count)}</span>
          </li>
        {/each}
      </ul>
    </div>
    <p class="note">
      {reviewWords.faces.usual(thrown.length, low, high)}
      {reviewWords.faces.range}
    </p>
  </Section>
{/if}

<style>
  .bars,
  .track {
    position: relative;
  }

  .plot,
  .track {
    width: 100%;
    height: 5rem;
  }

  .plot,
  .band,
  .track span {
    position: absolute;
  }

  .band {
    width: 100%;
    border-block: 1px dashed var(--line);
    background: var(--raised);
  }

  ul {
    display: flex;
  }

  li {
    display: grid;
    flex: 1;
    justify-items: center;
    gap: 0.375rem;
  }

  .track span {
    inset: auto 32% 0;
    border-radius: 0.25rem 0.25rem 0 0;
    background: var(--muted);
    forced-color-adjust: none;
  }

  /* Six counts side by side must not run into each other. */
  @container (max-width: 14rem) {
    .number {
      font-size: 0.75rem;
      writing-mode: vertical-rl;
    }
  }
</style>
