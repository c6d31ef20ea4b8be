<!-- @component What can be said to a stranger. Each reads it in their own language. -->
<script lang="ts">
  import { PHRASES, type Phrase } from '@tenk/protocol'
  import { onlineWords } from '../../../pairing/words/index.ts'
  import type { Session } from '../../../session/session.svelte.ts'

  const { session }: { session: Session } = $props()

  const phrases = Object.keys(PHRASES) as Phrase[]

  function say(phrase: Phrase) {
    session.connection.signal({ type: 'say', phrase })
    session.close()
  }
</script>

<div role="group" aria-label={onlineWords.say}>
  {#each phrases as phrase (phrase)}
    <button class="button" onclick={() => say(phrase)}>{onlineWords.phrases[phrase]}</button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(min(6.5rem, 100%), 40%), 1fr));
    gap: 0.375rem;
  }

  button {
    padding-inline: 0.375rem;
  }
</style>
