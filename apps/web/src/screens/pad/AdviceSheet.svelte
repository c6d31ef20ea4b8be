<!-- @component The coach, for real dice. It needs the whole throw, and not only the dice that were kept. -->
<script lang="ts">
  import Delete from '@lucide/svelte/icons/delete'
  import { fetchAdvice } from '@tenk/client'
  import { adviceRequestFor, type Advice } from '@tenk/protocol'
  import { facesAt, hasHold, isWinningThrow, keeping } from '@tenk/rules'
  import { untrack } from 'svelte'
  import { root } from '../../device/router.svelte.ts'
  import { t } from '../../i18n/index.ts'
  import { padWords } from './words/index.ts'
  import { sheetWords } from '../../i18n/sheets.ts'
  import Ranking from '../../teaching/Ranking.svelte'
  import { announcer } from '../../ui/announcer.svelte.ts'
  import Faces from '../../ui/Faces.svelte'
  import { Request } from '../../ui/request.svelte.ts'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import Sheet from '../../ui/Sheet.svelte'
  import { isInSteps, steppedScores } from './pad-game.ts'
  import DiceKeys from './DiceKeys.svelte'
  import { positionOf } from './draft-view.ts'
  import { pressKey } from './keys.ts'
  import type { Pad } from './pad.svelte.ts'

  const { pad, onclose }: { pad: Pad; onclose: () => void } = $props()

  const { rules, kept } = $derived(pad)
  const position = $derived(positionOf(rules, pad.game, kept.draft))
  let thrown = $state.raw(untrack(() => kept.draft.faces))
  let box = $state<HTMLElement>()

  const missing = $derived(position.dice.length - thrown.length)
  const isOffered = $derived(Boolean(position.offer) && thrown.length === 0)
  const game = $derived(isOffered ? pad.game : { ...keeping(position, thrown).game, offer: null })
  const wins = $derived(isWinningThrow(rules, thrown))
  const asks = $derived(isOffered || (missing === 0 && !wins && hasHold(rules, game)))

  const question = $derived(
    adviceRequestFor(rules, { ...game, scores: steppedScores(game) }, game.out),
  )
  const request = new Request((signal) => fetchAdvice(root, question, { signal }), {
    key: () => JSON.stringify(question),
    when: () => asks,
  })
  const advice = $derived(request.value ?? request.estimate)

  function tap(face: number) {
    if (missing > 0 && face >= 1 && face <= 6) thrown = [...thrown, face]
  }

  const erase = () => (thrown = thrown.slice(0, -1))

  function take({ hold, then, takeOver }: Advice['choices'][number]) {
    const { draft } = kept
    if (takeOver) pad.setDraft({ ...draft, takeOver })
    else if (hold.length > 0) pad.setDraft({ ...draft, faces: facesAt(thrown, hold) })
    if (hold.length > 0) announcer.show(padWords.advice.then[then])
    onclose()
  }
</script>

<svelte:window onkeydown={(event) => box && pressKey(event, box, { digit: tap, erase })} />

<Sheet title={padWords.advice.title} {onclose}>
  <div class="stack" bind:this={box}>
    {#if !isOffered}
      <div class="panel row" data-fast>
        <span class="grow">
          {#if thrown.length > 0}<Faces faces={thrown} />{/if}
        </span>
        <button class="button small" aria-label={padWords.eraseDie} onclick={erase}>
          <Delete />
        </button>
      </div>
    {/if}
    {#if asks && advice}<Ranking {rules} {game} {advice} ontake={take} />{/if}
    <p class="note" role="status">
      {#if wins}{t.moment.fiveOfAKind}
      {:else if missing > 0}{padWords.advice.tapThrow(missing)}
      {:else if !asks}{padWords.advice.bust}
      {:else if advice}{sheetWords.coach[
          advice.exact && isInSteps(game) ? 'exact' : 'estimate'
        ]}{/if}
    </p>
    {#if missing > 0 && !wins}<DiceKeys ontap={tap} />{/if}
    {#if asks}
      <RequestStatus
        {request}
        waiting={request.estimate ? sheetWords.coach.thinking : undefined}
        failed={request.failed === 'unavailable' ? padWords.advice.offline : undefined}
      />
    {/if}
  </div>
</Sheet>

<style>
  .panel {
    padding-block: 0.375rem;
    font-size: min(1.25rem, 6vw);
  }

  p {
    text-align: center;
  }
</style>
