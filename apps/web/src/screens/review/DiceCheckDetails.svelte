<!-- @component How much a passed check shows, which depends on what this browser saw. -->
<script lang="ts">
  import type { Audit } from '@tenk/client'
  import { m } from '../../i18n/review.ts'
  import { fairPageOf } from '../../results/links.ts'
  import Checklist from './Checklist.svelte'
  import Section from './Section.svelte'

  const { id, audit }: { id: string; audit: Audit } = $props()

  const { committedEarly, stirred, throwsSeen } = $derived(audit)
</script>

<Section title={m.check.title}>
  <Checklist points={[['yes', m.check.follows]]} />
  {#if committedEarly || throwsSeen > 0}
    <Checklist
      points={[
        committedEarly ? ['yes', m.check.early] : ['open', m.check.notEarly],
        stirred ? ['yes', m.check.stirred] : ['open', m.check.notStirred],
        [throwsSeen > 0 ? 'yes' : 'open', m.check.seen(throwsSeen)],
      ]}
    />
  {:else}
    <Checklist points={[['open', m.check.notSeen]]} />
  {/if}
  <a class="link" href={fairPageOf(id)}>{m.check.how}</a>
</Section>
