<!-- @component The choices with the dice on the felt, best first, and what each of the others costs. -->
<script lang="ts">
  import { fetchAdvice } from '@tenk/client'
  import type { Advice, AdviceRequest } from '@tenk/protocol'
  import { facesAt, judgeBank, judgeHold } from '@tenk/rules'
  import { tick, untrack } from 'svelte'
  import { root } from '../../../device/router.svelte.ts'
  import { t } from '../../../i18n/index.ts'
  import { s } from '../../../i18n/sheets.ts'
  import { explain } from '../../../i18n/refusals.ts'
  import type { Turn } from '../../../session/turn.svelte.ts'
  import Faces from '../../../ui/Faces.svelte'
  import Sheet from '../../../ui/Sheet.svelte'
  import { onTable, positionOf } from './position.ts'

  const { turn, onclose }: { turn: Turn; onclose: () => void } = $props()

  type Choice = Advice['choices'][number]

  const ASK_AGAIN_MS = 2000
  /** Differences that would be shown as nothing. */
  const TOO_SMALL = { chance: 0.0005, turns: 0.005 }

  const game = $derived(turn.game)
  let advice = $state.raw<Advice | null>(null)
  let remark = $state('')

  function consult(position: AdviceRequest): () => void {
    let wanted = true
    const ask = async () => {
      if (!wanted) return
      const answer = await fetchAdvice(root, position)
      if (!wanted) return
      const final = answer.ok ? answer.value : null
      // The same estimate again would redraw the list under the player's finger.
      advice = final ?? advice ?? (answer.ok ? (answer.estimate ?? null) : null)
      remark = final ? '' : answer.ok ? s.coach.thinking : explain(answer.code)
      if (!final) setTimeout(ask, ASK_AGAIN_MS)
    }
    void ask()
    return () => (wanted = false)
  }

  $effect(() => {
    const choosing = game.dice.length > 0 && !game.over
    advice = null
    remark = choosing ? '' : s.coach.idle
    if (!choosing) return undefined
    return untrack(() => {
      const out = game.seats.flatMap((seat, player) =>
        turn.session.seat(seat)?.left ? player : [],
      )
      return consult(positionOf(turn.rules, game, out))
    })
  })

  /** Stopping short of the opening is legal, but it banks nothing and never helps. */
  function scoresOrRolls({ hold, then }: Choice): boolean {
    const held = judgeHold(turn.rules, game, onTable(game, hold))
    return (
      then === 'roll' || !held || judgeBank(turn.rules, game.scores[game.turn] ?? 0, held) !== 0
    )
  }

  /** To the precision shown, so that the costs are the differences that a reader sees. */
  const shownChance = ({ winChance = 0 }: Choice) => Math.round(winChance * 1000) / 1000

  const outlookOf = ({ winChance, expectedTurns = 0 }: Choice) =>
    winChance === undefined ? s.coach.turns(expectedTurns) : s.coach.chance(winChance)

  function costOf(choice: Choice, best: Choice): string {
    if (choice === best) return s.coach.best
    const chance = shownChance(best) - shownChance(choice)
    const turns = (choice.expectedTurns ?? 0) - (best.expectedTurns ?? 0)
    if (chance >= TOO_SMALL.chance) return s.coach.costsChance(chance)
    return turns >= TOO_SMALL.turns ? s.coach.costsTurns(turns) : s.coach.asGood
  }

  async function take(choice: Choice) {
    const [asker, hold] = [turn, onTable(game, choice.hold)]
    onclose()
    // Once the sheet has gone, the page can announce the hold.
    await tick()
    if (asker.mine) asker.pick(hold)
  }
</script>

<Sheet title={t.coach.title} {onclose}>
  {#if advice}
    {const choices = $derived(advice.choices.filter(scoresOrRolls))}
    {const [best] = $derived(choices)}
    <ol class="stack">
      {#each choices as choice (choice)}
        <li>
          <button class={['panel row', { best: choice === best }]} onclick={() => take(choice)}>
            <span class="grow">
              <Faces faces={facesAt(game.dice, onTable(game, choice.hold))} />
              <strong>{choice.then === 'roll' ? s.coach.thenRoll : s.coach.thenBank}</strong>
            </span>
            <span class="worth">
              <strong>{costOf(choice, best ?? choice)}</strong>
              <span class="note">{outlookOf(choice)}</span>
            </span>
          </button>
        </li>
      {/each}
    </ol>
  {/if}
  {#snippet footer()}
    <p class="note" role="status">
      {advice ? s.coach[advice.exact ? 'exact' : 'estimate'] : ''}
      {remark}
      {advice && turn.mine ? s.coach.tap : ''}
    </p>
  {/snippet}
</Sheet>

<style>
  ol {
    gap: 0.375rem;
  }

  button {
    width: 100%;
    padding-block: 0.5rem;
    border: 1px solid transparent;
    text-align: start;
  }

  .grow {
    display: flex;
    flex-wrap: wrap;
    gap: 0.125rem 0.5rem;
  }

  .worth {
    display: grid;
    font-size: 0.875rem;
    text-align: end;
  }

  .best {
    border-color: var(--brass);
  }

  .best .worth strong {
    color: var(--brass);
  }
</style>
