<script lang="ts">
  import { REACTIONS } from '@tenk/protocol'
  import { settings } from '../../../device/settings.svelte.ts'
  import { sheetWords } from '../../../i18n/sheets.ts'
  import type { Session } from '../../../session/session.svelte.ts'

  const { session }: { session: Session } = $props()
</script>

{#if settings.reactions.value && !session.lockedOut}
  <div role="group" aria-label={sheetWords.chat.reactions}>
    {#each REACTIONS as reaction (reaction)}
      <button
        class="emoji"
        aria-label={sheetWords.chat.reaction[reaction]}
        onclick={() => session.connection.signal({ type: 'react', reaction, ...session.speaker })}
      >
        {reaction}
      </button>
    {/each}
  </div>
{/if}

<style>
  div {
    display: flex;
    justify-content: center;
  }

  button {
    flex: 0 1 2.75rem;
    height: 2.25rem;
    border-radius: 0.75rem;
    font-size: 1.25rem;
    transition: transform 100ms;
  }

  button:active {
    transform: scale(1.35);
  }
</style>
