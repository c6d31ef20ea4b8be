<!-- @component Says whether a game is saved with its player, or only in this browser. -->
<script lang="ts">
  import CloudCheck from '@lucide/svelte/icons/cloud-check'
  import CloudOff from '@lucide/svelte/icons/cloud-off'
  import Row from '../../ui/Row.svelte'
  import { gameSaver } from './game-saver.svelte.ts'
  import type { Pad } from './pad.svelte.ts'
  import { asNew, isSaved } from './saved-game.ts'
  import { padWords } from './words/index.ts'

  const { pad }: { pad: Pad } = $props()

  const { kept } = $derived(pad)
  const words = $derived(padWords.saving)
  const saveAnew = () => pad.games.update(kept.id, asNew)
</script>

{#if kept.apart}
  <Row icon={CloudOff} title={words.onlyHere} note={words.apart[kept.apart]}>
    <button class="button small" onclick={saveAnew}>{words.save}</button>
  </Row>
{:else if gameSaver.refused.has(kept.id)}
  <Row icon={CloudOff} title={words.onlyHere} note={words.noRoom} />
{:else if isSaved(kept)}
  <Row icon={CloudCheck} title={words.saved} note={words.savedWhy} />
{:else if kept.entries.length > 0}
  <Row icon={CloudOff} title={words.notYet} note={words.later} />
{/if}
