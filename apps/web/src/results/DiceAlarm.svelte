<script lang="ts">
  import { reviewWords } from './words/index.ts'
  import Download from './Download.svelte'
  import { fairPageOf } from './links.ts'
  import Mark from './Mark.svelte'

  const { id, faults }: { id: string; faults: string[] } = $props()
</script>

<div class="alarm stack" role="alert" {@attach (box) => box.scrollIntoView({ block: 'nearest' })}>
  <h2><Mark kind="no" /> {reviewWords.check.failed}</h2>
  <ul>
    {#each new Set(faults) as fault (fault)}<li>{fault}</li>{/each}
  </ul>
  <p><strong>{reviewWords.check.failedWhy}</strong></p>
  <p>{reviewWords.check.backup}</p>
  <div class="split">
    <Download {id} /><a class="button" href={fairPageOf(id)}>{reviewWords.fair.title}</a>
  </div>
</div>

<style>
  .alarm {
    padding: 1rem;
    border: 3px solid var(--alarm);
    border-radius: var(--radius);
    background: #8c1d12;
    color: #fff;
    overflow-wrap: anywhere;
    --raised: #4d0e07;
  }

  h2 {
    font-size: 1.1875rem;
  }

  ul {
    padding-left: 1.25rem;
    list-style: disc;
  }
</style>
