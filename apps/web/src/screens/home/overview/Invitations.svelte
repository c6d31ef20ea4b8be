<script lang="ts">
  import type { Me } from '@tenk/protocol'
  import { historyWords } from '../../../i18n/history.ts'
  import LinkRow from '../../../ui/LinkRow.svelte'

  const { invitations }: { invitations: Me['invitations'] } = $props()
</script>

{#each invitations as { code, name } (code)}
  <div class="panel">
    <LinkRow href="c/{code}" picture="✉️" title={name} note={historyWords.home.invited} />
  </div>
{/each}

<style>
  div {
    padding-block: 0.5rem;
  }
</style>
