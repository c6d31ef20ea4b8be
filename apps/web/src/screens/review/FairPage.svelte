<script lang="ts">
  import Die from '../../ui/Die.svelte'
  import { reviewWords } from '../../results/words/index.ts'
  import Page from '../../ui/Page.svelte'
  import Checklist from './Checklist.svelte'
  import SecondOpinion from './SecondOpinion.svelte'
  import Section from './Section.svelte'
</script>

<Page title={reviewWords.fair.title} back="learn" returns wide>
  <p class="lead">{reviewWords.fair.lead}</p>
  <ol class="panel">
    {#each Object.values(reviewWords.fair.steps) as { title, text }, at (at)}
      <li>
        <span class="die"><Die face={at + 1} /></span>
        <div>
          <h2>{title}</h2>
          <p>{text}</p>
        </div>
      </li>
    {/each}
  </ol>
  <div class="columns">
    <div class="stack">
      <Section title={reviewWords.fair.proves}>
        <Checklist
          points={[
            ['yes', reviewWords.fair.fixed],
            ['yes', reviewWords.fair.notPicked],
          ]}
        />
      </Section>
      <Section title={reviewWords.fair.limits}>
        <Checklist
          points={[
            ['open', reviewWords.fair.lookAhead],
            ['open', reviewWords.fair.stirLast],
            ['open', reviewWords.fair.samePage],
          ]}
        />
      </Section>
    </div>
    <div class="stack">
      <SecondOpinion />
      <Section title={reviewWords.fair.feel}><p>{reviewWords.fair.feelWhy}</p></Section>
    </div>
  </div>
</Page>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(16rem, 100%), 1fr));
    gap: 1.25rem;
    padding-block: 1.25rem;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem 0.875rem;
  }

  li div {
    flex: 1 1 10rem;
    overflow-wrap: anywhere;
  }

  .die {
    font-size: 2.25rem;
  }

  h2 {
    margin-bottom: 0.25rem;
    font-size: 1.125rem;
  }

  p {
    font-size: 0.9375rem;
  }

  .lead {
    padding-inline: 0.25rem;
  }

  li p {
    color: var(--muted);
  }
</style>
