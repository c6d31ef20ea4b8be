<!-- @component Gives an organiser the link for a TV. -->
<script lang="ts">
  import { nightWords } from '../../i18n/night.ts'
  import ShareButton from '../../ui/ShareButton.svelte'
  import { SharedRoot } from '../../ui/shared-root.svelte.ts'
  import Sheet from '../../ui/Sheet.svelte'

  const { code, tvKey }: { code: string; tvKey: string } = $props()

  const shared = new SharedRoot()
  const path = $derived(`night/${code}/tv#key=${tvKey}`)
  let isOpen = $state(false)
</script>

<button class="button" onclick={() => (isOpen = true)}>{nightWords.night.tvLink}</button>
{#if isOpen}
  <Sheet title={nightWords.night.tvLink} onclose={() => (isOpen = false)}>
    <p>{nightWords.night.tvWhy}</p>
    <div class="split">
      <a class="button" href={path} target="_blank">{nightWords.night.tv}</a>
      <ShareButton url={shared.url + path} />
    </div>
  </Sheet>
{/if}
