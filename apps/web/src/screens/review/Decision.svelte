<!-- @component A hold and what follows it, as in "1 5 then bank 450", or the answer to an offer. -->
<script lang="ts">
  import { choiceMade, facesAt, type Game, type RuleSet } from '@tenk/rules'
  import { reviewWords } from '../../results/words/index.ts'
  import Faces from '../../ui/Faces.svelte'

  interface Props {
    rules: RuleSet
    /** Before the decision. */
    game: Game
    hold: number[]
    rolls: boolean
    takeOver?: boolean
  }
  const { rules, game, hold, rolls, takeOver = false }: Props = $props()

  const sequel = $derived.by(() => {
    const choice = choiceMade(rules, game, { hold, takeOver })
    if (!choice) return ''
    const dice = choice.diceLeft || rules.dice
    if (game.offer)
      return takeOver ? reviewWords.mistakes.take(dice) : reviewWords.mistakes.decline(dice)
    if (rolls) return reviewWords.mistakes.roll(dice)
    return choice.bank === 0 ? reviewWords.mistakes.stop : reviewWords.mistakes.bank(choice.hand)
  })
</script>

{#if hold.length > 0}<Faces faces={facesAt(game.dice, hold).sort()} />{/if}
<span>{sequel}</span>

<style>
  span {
    display: inline-block;
    margin-left: 0.125rem;
    vertical-align: middle;
  }
</style>
