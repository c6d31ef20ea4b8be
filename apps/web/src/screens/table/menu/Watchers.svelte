<!-- @component Those who watch and those who are kept out, for whoever may decide that. -->
<script lang="ts">
  import { sheetWords } from '../../../i18n/sheets.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import { confirm } from '../../../ui/question.svelte.ts'
  import SendButton from '../../../ui/SendButton.svelte'
  import { isolate } from '../../../ui/shown-name.ts'

  const { session }: { session: Session } = $props()

  const { watchers = [], lostSeats = [] } = $derived(session.room)
  const others = $derived(watchers.filter(mayPutOut))
  const putOut = $derived((session.isOwner && session.room.putOut) || [])

  /** Nobody is kept from taking a seat back. */
  function mayPutOut(device: string): boolean {
    const hasClaim = lostSeats.some((lost) => lost.device === device)
    return device !== session.device && !hasClaim && session.outranks(device)
  }

  /** A watcher has a name only once they have given one in the chat. */
  function nameOf(device: string, place: number): string {
    const name = session.state.chat.filter((each) => each.device === device).at(-1)?.name
    return name ? isolate(name) : sheetWords.hosting.watcher(place + 1)
  }

  async function sendOut(device: string, name: string) {
    if (await confirm(sheetWords.hosting.putOut(name)))
      await session.send({ type: 'putOut', device })
  }
  const letIn = (device: string) => session.send({ type: 'letIn', device })
</script>

{#snippet list(title: string, devices: string[], label: string, act: typeof sendOut | typeof letIn)}
  {#if devices.length > 0}
    <h3 class="label">{title}</h3>
    <ul class="stack" aria-label={title}>
      {#each devices as device, place (device)}
        {const name = $derived(nameOf(device, place))}
        <li class="row">
          <span class="grow">{name}</span>
          <SendButton
            class="button small"
            aria-label="{label}: {name}"
            onclick={() => act(device, name)}
          >
            {label}
          </SendButton>
        </li>
      {/each}
    </ul>
  {/if}
{/snippet}

{#if others.length + putOut.length > 0}
  <section class="panel stack">
    {@render list(sheetWords.hosting.watchers, others, sheetWords.hosting.putOut('').yes, sendOut)}
    {@render list(sheetWords.hosting.keptOut, putOut, sheetWords.hosting.letIn, letIn)}
    <p class="note">{sheetWords.hosting.watchersHint}</p>
  </section>
{/if}

<style>
  li {
    flex-wrap: wrap;
    overflow-wrap: anywhere;
  }

  .grow {
    flex-basis: 6rem;
  }
</style>
