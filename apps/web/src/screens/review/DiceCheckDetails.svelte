<!-- @component How much a passed check shows, which depends on what this browser saw. -->
<script lang="ts">
  import type { Audit } from '@tenk/client'
  import { reviewWords } from '../../results/words/index.ts'
  import { fairPageOf } from '../../results/links.ts'
  import Checklist from './Checklist.svelte'
  import Section from './Section.svelte'

  const { id, audit }: { id: string; audit: Audit } = $props()

  const { committedEarly, stirred, throwsSeen } = $derived(audit)
</script>

<Section title={reviewWords.check.title}>
  <Checklist points={[['yes', reviewWords.check.follows]]} />
  {#if committedEarly || throwsSeen > 0}
    <Checklist
      points={[
        committedEarly ? ['yes', reviewWords.check.early] : ['open', reviewWords.check.notEarly],
        stirred ? ['yes', reviewWords.check.stirred] : ['open', reviewWords.check.notStirred],
        [throwsSeen > 0 ? 'yes' : 'open', reviewWords.check.seen(throwsSeen)],
      ]}
    />
  {:else}
    <Checklist points={[['open', reviewWords.check.notSeen]]} />
  {/if}
  <a class="link" href={fairPageOf(id)}>{reviewWords.check.how}</a>
</Section>
