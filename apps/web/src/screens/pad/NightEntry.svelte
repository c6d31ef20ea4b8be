<!-- @component Says whether the night has this game's result. It replaces someone else's only when asked. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import CloudUpload from '@lucide/svelte/icons/cloud-upload'
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert'
  import type { PadNight } from '@tenk/protocol'
  import { locale } from '../../i18n/index.ts'
  import Card from '../../ui/Card.svelte'
  import Row from '../../ui/Row.svelte'
  import { isolate } from '../../ui/shown-name.ts'
  import { outcomeOf } from './night-result.ts'
  import { hasOtherResult, nightSender } from './night-sender.svelte.ts'
  import type { Pad } from './pad.svelte.ts'
  import { saving } from './saving.svelte.ts'
  import { padWords } from './words/index.ts'

  const { pad, night }: { pad: Pad; night: PadNight } = $props()

  const words = $derived(padWords.night)
  const { id } = $derived(pad.kept)
  const outcome = $derived(outcomeOf(pad.game))
  const seen = $derived(nightSender.seen.get(id))
  const other = $derived(
    seen &&
      hasOtherResult(night, seen.table) &&
      seen.seated
        .map(({ name }, at) => `${isolate(name)} ${locale.format.num(seen.table.scores[at] ?? 0)}`)
        .join(' · '),
  )
</script>

<div role="status">
  {#if pad.game.winner === null}
    <Row icon={TriangleAlert} title={words.notSent} note={words.noWinner} />
  {:else if other}
    <Card current>
      <Row icon={TriangleAlert} title={words.other} note={other} />
      <button class="button" onclick={() => nightSender.insist(id)}>{words.replace}</button>
    </Card>
  {:else if night.sent === outcome}
    <Row icon={Check} title={words.arrived} />
  {:else if nightSender.refused.get(id) === outcome}
    <Row icon={TriangleAlert} title={words.notSent} note={words.refused} />
  {:else}
    <Row
      icon={CloudUpload}
      title={words.notSent}
      note={words[saving.isBehind ? 'later' : 'sending']}
    />
  {/if}
</div>
