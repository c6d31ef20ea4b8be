<!-- @component The choices with the dice on the felt, best first, with what each of the others costs, and why. -->
<script lang="ts">
  import { adviceRequestFor, holdOnTable, type Advice } from '@tenk/protocol'
  import { choicesOf } from '@tenk/rules'
  import { tick } from 'svelte'
  import { focus } from '../../../board/keys.ts'
  import { rememberAdvice } from '../../../device/memory.ts'
  import { t } from '../../../i18n/index.ts'
  import { sheetWords } from '../../../i18n/sheets.ts'
  import type { TableControls } from '../../../session/controls.svelte.ts'
  import { requestAdvice } from '../../../teaching/advice-request.ts'
  import Ranking from '../../../teaching/Ranking.svelte'
  import { announcer } from '../../../ui/announcer.svelte.ts'
  import RequestStatus from '../../../ui/RequestStatus.svelte'
  import Sheet from '../../../ui/Sheet.svelte'

  const { controls, onclose }: { controls: TableControls; onclose: () => void } = $props()

  type Advised = Advice['choices'][number]

  const { rules, frame, out, mine } = $derived(controls.turn)
  const { game } = $derived(frame)
  const choosing = $derived(
    !game.over && choicesOf(rules, game).some(({ hold, takeOver }) => takeOver ?? hold.length > 0),
  )
  const request = requestAdvice(
    () => adviceRequestFor(rules, game, out),
    () => choosing,
  )
  const advice = $derived(request.value ?? request.estimate)

  $effect(() => {
    if (advice && choosing && mine) rememberAdvice(game)
  })

  async function take(choice: Advised) {
    // Props cannot be read once the sheet has gone, and until then the page cannot announce the hold.
    const [player, hold, { throwId }] = [controls, holdOnTable(game, choice.hold), frame]
    onclose()
    await tick()
    const { turn, draft } = player
    if (!turn.mine || draft.sent || draft.throwId !== throwId) return
    // The coach makes no move: it holds the dice, if there are any, and points at the button.
    const button = choice.takeOver ? 'bank' : choice.then
    if (player.isOffered) focus(button)
    else {
      player.pick(hold)
      announcer.announce(
        `${t.coach.title}: ${sheetWords.coach[button === 'roll' ? 'thenRoll' : 'thenBank']}`,
      )
    }
    player.advise(button)
  }
</script>

<Sheet title={t.coach.title} {onclose}>
  {#if advice}<Ranking {rules} {game} {advice} ontake={take} />{/if}
  {#snippet footer()}
    <p class="note" role="status">
      {choosing ? '' : sheetWords.coach.idle}
      {advice ? sheetWords.coach[advice.exact ? 'exact' : 'estimate'] : ''}
      {advice && mine && !game.offer ? sheetWords.coach.tap : ''}
    </p>
    <RequestStatus {request} waiting={request.estimate ? sheetWords.coach.thinking : undefined} />
  {/snippet}
</Sheet>
