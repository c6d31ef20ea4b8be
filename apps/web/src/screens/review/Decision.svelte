<!-- @component A hold and what follows it, as in "1 5 then bank 450". -->
<script lang="ts">
  import { facesAt, judgeBank, judgeHold, type Game, type RuleSet } from '@tenk/rules'
  import Faces from '../../ui/Faces.svelte'
  import { m } from '../../i18n/review.ts'

  interface Props {
    rules: RuleSet
    /** Before the decision. */
    game: Game
    hold: number[]
    rolls: boolean
  }
  const { rules, game, hold, rolls }: Props = $props()

  const sequel = $derived.by(() => {
    const held = judgeHold(rules, game, hold)
    if (!held) return ''
    if (rolls) return m.mistakes.roll(held.diceLeft || rules.dice)
    const stops = judgeBank(rules, game.scores[game.turn] ?? 0, held) === 0
    return stops ? m.mistakes.stop : m.mistakes.bank(held.hand)
  })
</script>

<Faces faces={facesAt(game.dice, hold).sort()} />
<span>{sequel}</span>

<style>
  span {
    display: inline-block;
    margin-left: 0.125rem;
    vertical-align: middle;
  }
</style>
