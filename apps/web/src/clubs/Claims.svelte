<!-- @component Newcomers who say that they are a member, for that member or an organiser to answer. -->
<script lang="ts">
  import { api } from '../device/api.ts'
  import { clubWords, explainForClub } from './words/index.ts'
  import { poll } from '../ui/request.svelte.ts'
  import { Action } from '../ui/action.svelte.ts'
  import SendButton from '../ui/SendButton.svelte'
  import { isolate } from '../ui/shown-name.ts'

  const { code }: { code: string } = $props()

  const PAUSE_MS = 4000

  const request = poll(
    (signal) => api('GET /api/clubs/:code/claims', { code, signal }),
    PAUSE_MS,
    () => code,
  )

  const action = new Action(explainForClub)
  const answer = (method: 'PUT' | 'DELETE', id: string) =>
    action.run(() => api(`${method} /api/clubs/:code/claims/:id`, { code, id }), request.retry)
</script>

{#each request.value?.claims ?? [] as { id, name, number } (id)}
  <section class="panel stack" aria-labelledby="claim-{id}">
    <strong id="claim-{id}" role="status">{clubWords.claim.says(isolate(name))}</strong>
    <p class="note">{clubWords.claim.check(isolate(name), number)}</p>
    <div class="split">
      <SendButton onclick={() => answer('DELETE', id)}>{clubWords.claim.refuse}</SendButton>
      <SendButton class="button primary" onclick={() => answer('PUT', id)}>
        {clubWords.claim.allow}
      </SendButton>
    </div>
  </section>
{/each}

<style>
  section {
    border: 2px solid var(--accent);
    overflow-wrap: anywhere;
  }
</style>
