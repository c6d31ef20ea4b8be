<!-- @component The choices with the dice on the felt, best first, and what each of the others costs. -->
<script lang="ts">
  import { fetchAdvice } from '@tenk/client'
  import { adviceRequestFor, costOf, holdOnTable, isAsGood, type Advice } from '@tenk/protocol'
  import { choiceFor, choicesOf, facesAt } from '@tenk/rules'
  import { tick } from 'svelte'
  import { focus } from '../../../board/keys.ts'
  import { root } from '../../../device/router.svelte.ts'
  import { t } from '../../../i18n/index.ts'
  import { s } from '../../../i18n/sheets.ts'
  import type { Controls } from '../../../session/controls.svelte.ts'
  import Faces from '../../../ui/Faces.svelte'
  import { Request } from '../../../ui/request.svelte.ts'
  import RequestStatus from '../../../ui/RequestStatus.svelte'
  import Sheet from '../../../ui/Sheet.svelte'

  const { controls, onclose }: { controls: Controls; onclose: () => void } = $props()

  type Advised = Advice['choices'][number]

  const { rules, frame, out, mine } = $derived(controls.turn)
  const { game } = $derived(frame)
  const choosing = $derived(
    !game.over && choicesOf(rules, game).some(({ hold, takeOver }) => takeOver ?? hold.length > 0),
  )
  const question = $derived(adviceRequestFor(rules, game, out))

  const request = new Request((signal) => fetchAdvice(root, question, { signal }), {
    key: () => JSON.stringify(question),
    when: () => choosing,
  })
  const advice = $derived(request.value ?? request.estimate)

  /** Stopping short of the opening is legal, but it banks nothing and never helps. */
  const scoresOrRolls = ({ hold, then }: Advised) =>
    then === 'roll' || choiceFor(rules, game, holdOnTable(game, hold))?.bank !== 0

  const outlookOf = ({ winChance, expectedTurns = 0 }: Advised) =>
    winChance === undefined ? s.coach.turns(expectedTurns) : s.coach.chance(winChance)

  function verdictOn(choice: Advised, best: Advised): string {
    if (choice === best) return s.coach.best
    if (isAsGood(choice, best)) return s.coach.asGood
    const costs = best.winChance === undefined ? s.coach.costsTurns : s.coach.costsChance
    return costs(costOf(choice, best))
  }

  async function take(choice: Advised) {
    // Props cannot be read once the sheet has gone, and until then the page cannot announce the hold.
    const [player, hold, { throwId }] = [controls, holdOnTable(game, choice.hold), frame]
    onclose()
    await tick()
    const { turn, draft } = player
    if (!turn.mine || draft.sent || draft.throwId !== throwId) return
    // An offer has no dice to hold, and the coach makes no move: it points at the button.
    if (player.isOffered) focus(choice.takeOver ? 'bank' : 'roll')
    else player.pick(hold)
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
              {#if !game.offer}
                <Faces faces={facesAt(game.dice, holdOnTable(game, choice.hold))} />
                <strong>{choice.then === 'roll' ? s.coach.thenRoll : s.coach.thenBank}</strong>
              {:else if choice.takeOver}
                <strong>{s.coach.takeOver(game.offer.hand)}</strong>
              {:else}
                <strong>{t.table.roll(rules.dice)}</strong>
              {/if}
            </span>
            <span class="worth">
              <strong>{verdictOn(choice, best ?? choice)}</strong>
              <span class="note">{outlookOf(choice)}</span>
            </span>
          </button>
        </li>
      {/each}
    </ol>
  {/if}
  {#snippet footer()}
    <p class="note" role="status">
      {choosing ? '' : s.coach.idle}
      {advice ? s.coach[advice.exact ? 'exact' : 'estimate'] : ''}
      {advice && mine && !game.offer ? s.coach.tap : ''}
    </p>
    <RequestStatus {request} waiting={request.estimate ? s.coach.thinking : undefined} />
  {/snippet}
</Sheet>

<style>
  ol {
    gap: 0.375rem;
  }

  button {
    flex-wrap: wrap;
    width: 100%;
    padding-block: 0.5rem;
    border: 1px solid transparent;
    text-align: start;
  }

  .grow {
    display: flex;
    flex-basis: 7rem;
    flex-wrap: wrap;
    gap: 0.125rem 0.5rem;
  }

  .worth {
    display: grid;
    margin-left: auto;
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
