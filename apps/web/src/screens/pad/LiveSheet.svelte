<!-- @component The link that shows this game on a TV or another phone. -->
<script lang="ts">
  import type { Result } from '@tenk/client'
  import { untrack } from 'svelte'
  import { api } from '../../device/api.ts'
  import { t } from '../../i18n/index.ts'
  import { explain } from '../../i18n/refusals.ts'
  import { Action } from '../../ui/action.svelte.ts'
  import Qr from '../../ui/Qr.svelte'
  import { Request } from '../../ui/request.svelte.ts'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import SendButton from '../../ui/SendButton.svelte'
  import ShareButton from '../../ui/ShareButton.svelte'
  import { SharedRoot } from '../../ui/shared-root.svelte.ts'
  import Sheet from '../../ui/Sheet.svelte'
  import { gameSaver } from './game-saver.svelte.ts'
  import type { Pad } from './pad.svelte.ts'
  import { withVersion } from './saved-game.ts'
  import SaveStatus from './SaveStatus.svelte'
  import { saveNow, saving } from './saving.svelte.ts'
  import { padWords } from './words/index.ts'

  const { pad, onclose }: { pad: Pad; onclose: () => void } = $props()

  const { games, kept } = untrack(() => pad)
  const { id } = kept
  // A game with no turn yet is not saved by itself.
  $effect(() => untrack(() => games.update(id, withVersion)))

  const isOnlyHere = $derived(pad.kept.apart !== undefined || gameSaver.refused.has(id))
  const isThere = $derived(pad.kept.saved?.sure !== undefined)
  const setLink = (link?: string) => games.update(id, (game) => ({ ...game, link }))

  async function ask(signal: AbortSignal): Promise<Result<{ key: string }>> {
    const answer = await api('PUT /api/me/pads/:id/link', { id, signal })
    if (answer.ok) setLink(answer.value.key)
    return answer
  }

  const request = new Request(ask, { when: () => isThere && !isOnlyHere })
  const unsaved = $derived({
    waiting: !saving.isBehind,
    failed: saving.isBehind ? ('unavailable' as const) : null,
    retry: saveNow,
  })
  const shared = new SharedRoot()
  const key = $derived(request.value?.key ?? pad.kept.link)
  const url = $derived(`${shared.url}pad/live#key=${key}`)
  const action = new Action(explain)

  const end = () =>
    action.run(
      () => api('DELETE /api/me/pads/:id/link', { id }),
      () => (setLink(undefined), onclose()),
    )
</script>

<Sheet title={padWords.live.show} {onclose}>
  {#if isOnlyHere}
    <SaveStatus {pad} />
  {:else if key}
    <div class="qr"><Qr text={url} label={t.invite.qr} /></div>
    <p class="note">{shared.isLocalOnly ? t.invite.localOnly : padWords.live.why}</p>
    <div class="split">
      <a class="button" href="pad/live#key={key}" target="_blank">{padWords.live.open}</a>
      <ShareButton {url} />
    </div>
    <SendButton class="button danger" onclick={end}>{padWords.live.end}</SendButton>
  {:else}
    <RequestStatus request={isThere ? request : unsaved} />
  {/if}
</Sheet>

<style>
  .qr {
    flex: none;
    align-self: center;
    width: min(14rem, 70%);
  }
</style>
