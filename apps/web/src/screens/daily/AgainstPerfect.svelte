<!-- @component A result beside that of perfect play. Beating it gets confetti, the first time it is seen. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import { playSound } from '../../device/sound.ts'
  import { isString, load, save } from '../../device/storage.ts'
  import { dailyWords } from '../../i18n/daily.ts'
  import Confetti from '../../ui/Confetti.svelte'
  import { wantsStillness } from '../../ui/motion.ts'

  /** `own` is null for a game that was not finished. */
  const { id, own, perfect }: { id: string; own: number | null; perfect: number } = $props()

  const lead = $derived(own === null ? -1 : perfect - own)
  const isNews = untrack(() => lead > 0 && load('celebrated', isString) !== id)

  $effect(() => {
    if (!isNews) return
    save('celebrated', id)
    untrack(() => playSound('win'))
  })
</script>

{#if lead > 0}
  <p class="beaten">{dailyWords.beatPerfect(lead)}</p>
{:else if lead === 0}
  <p>{dailyWords.asPerfect}</p>
{:else}
  <p class="note">{dailyWords.perfect(perfect)}</p>
{/if}
{#if isNews && !wantsStillness()}<Confetti />{/if}

<style>
  p:not(.note) {
    font-weight: 750;
  }

  .beaten {
    color: var(--good);
  }
</style>
