<!-- @component An advice's choices, best first, with what each of the others costs, and why. -->
<script lang="ts">
  import { costOf, holdOnTable, isAsGood, type Advice } from '@tenk/protocol'
  import { choiceFor, facesAt, type RuleSet, type VisibleGame } from '@tenk/rules'
  import { t } from '../i18n/index.ts'
  import { sheetWords } from '../i18n/sheets.ts'
  import Faces from '../ui/Faces.svelte'
  import { reasonText } from './reason-text.ts'

  type Advised = Advice['choices'][number]

  interface Props {
    rules: RuleSet
    game: VisibleGame
    advice: Advice
    /** Gives each choice its reason, and not only the best. */
    everyReason?: boolean
    ontake: (choice: Advised) => void
  }
  const { rules, game, advice, everyReason = false, ontake }: Props = $props()

  const id = $props.id()
  const [best] = $derived(advice.choices)

  /** Stopping short of the opening is legal, but it banks nothing and never helps. */
  const scoresOrRolls = ({ hold, then }: Advised) =>
    then === 'roll' || choiceFor(rules, game, holdOnTable(game, hold))?.bank !== 0

  const outlookOf = ({ winChance, expectedTurns = 0 }: Advised) =>
    winChance === undefined
      ? sheetWords.coach.turns(expectedTurns)
      : sheetWords.coach.chance(winChance)

  function reasonAt(at: number): string | undefined {
    const [first, reason] = [advice.reasons?.[0], advice.reasons?.[at]]
    if (!first || !reason || (at > 0 && !everyReason)) return undefined
    const text = reasonText(reason)
    // The best choice is often explained by the one right below it.
    return at === 1 && text === reasonText(first) ? undefined : text
  }

  function verdictOn(choice: Advised): string {
    if (!best || choice === best) return sheetWords.coach.best
    if (isAsGood(choice, best)) return sheetWords.coach.asGood
    const costs =
      best.winChance === undefined ? sheetWords.coach.costsTurns : sheetWords.coach.costsChance
    return costs(costOf(choice, best))
  }
</script>

<ol class="stack">
  {#each advice.choices as choice, at (choice)}
    {const reason = $derived(reasonAt(at))}
    {#if scoresOrRolls(choice)}
      <li class={{ best: at === 0 }}>
        <button
          class="panel row"
          aria-describedby={reason && `${id}-${at}`}
          onclick={() => ontake(choice)}
        >
          <span class="grow">
            {#if !game.offer}
              <Faces faces={facesAt(game.dice, holdOnTable(game, choice.hold))} />
              <strong>
                {choice.then === 'roll' ? sheetWords.coach.thenRoll : sheetWords.coach.thenBank}
              </strong>
            {:else if choice.takeOver}
              <strong>{sheetWords.coach.takeOver(game.offer.hand)}</strong>
            {:else}
              <strong>{t.table.roll(rules.dice)}</strong>
            {/if}
          </span>
          <span class="worth">
            <strong>{verdictOn(choice)}</strong>
            <span class="note">{outlookOf(choice)}</span>
          </span>
        </button>
        {#if reason}<p id="{id}-{at}" class={{ note: at > 0 }}>{reason}</p>{/if}
      </li>
    {/if}
  {/each}
</ol>

<style>
  ol {
    gap: 0.375rem;
  }

  li {
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: var(--panel);
  }

  button {
    flex-wrap: wrap;
    width: 100%;
    padding-block: 0.5rem;
    text-align: start;
  }

  p {
    padding: 0 min(0.875rem, 4.4vw) 0.625rem;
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
    border-color: var(--accent);
    font-size: 0.9375rem;
  }

  .best button {
    font-size: 1rem;
  }

  .best .worth strong {
    color: var(--accent);
  }
</style>
