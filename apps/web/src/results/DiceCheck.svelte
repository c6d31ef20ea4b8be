<!-- @component How much a passed check shows, which depends on what this browser saw. -->
<script lang="ts">
  import type { Audit } from '@tenk/client'
  import { m } from '../i18n/review.ts'
  import Points from '../screens/review/Points.svelte'
  import Section from '../screens/review/Section.svelte'

  const { audit }: { audit: Audit } = $props()

  const { committedEarly, stirred, throwsSeen } = $derived(audit)
</script>

<Section title={m.verdict.title}>
  <Points points={[['yes', m.verdict.follows]]} />
  {#if committedEarly || throwsSeen > 0}
    <Points
      points={[
        committedEarly ? ['yes', m.verdict.early] : ['open', m.verdict.notEarly],
        stirred ? ['yes', m.verdict.stirred] : ['open', m.verdict.notStirred],
        [throwsSeen > 0 ? 'yes' : 'open', m.verdict.seen(throwsSeen)],
      ]}
    />
  {:else}
    <Points points={[['open', m.verdict.notSeen]]} />
  {/if}
  <a class="link" href="fair">{m.verdict.how}</a>
</Section>
