<!-- @component Someone has come. They are waiting, so no answer soon counts as no. -->
<script lang="ts">
  import Globe from '@lucide/svelte/icons/globe'
  import { ARRIVAL_SECONDS } from '@tenk/protocol'
  import { onMount } from 'svelte'
  import Empty from '../ui/Empty.svelte'
  import Sheet from '../ui/Sheet.svelte'
  import { callPlayer } from './call.ts'
  import { onlineWords as words } from './words/index.ts'

  const { accept, decline }: { accept: () => void; decline: () => void } = $props()

  /** The rest of the table's patience is for getting there. */
  let seconds = $state(ARRIVAL_SECONDS - 5)

  onMount(() => {
    callPlayer()
    const timer = setInterval(() => --seconds === 0 && decline(), 1000)
    return () => clearInterval(timer)
  })
</script>

<Sheet title={words.title} onclose={decline} bare>
  <Empty icon={Globe} title={words.offer.title} note={words.offer.note} />
  {#snippet footer()}
    <button class="button primary big" onclick={accept}>
      {words.offer.accept}<small aria-hidden="true">{words.offer.seconds(seconds)}</small>
    </button>
    <button class="button" onclick={decline}>{words.offer.decline}</button>
  {/snippet}
</Sheet>
