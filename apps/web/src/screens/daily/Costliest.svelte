<!-- @component The choice that cost most. It keeps the better one back, so that there is something to try. -->
<script lang="ts">
  import type { Review } from '@tenk/protocol'
  import { facesAt, positionsInPlay, replay, type GameRecord } from '@tenk/rules'
  import { dailyWords } from '../../i18n/daily.ts'
  import { positionIn, puzzleLink } from '../../teaching/position-link.ts'
  import Card from '../../ui/Card.svelte'
  import Faces from '../../ui/Faces.svelte'

  interface Props {
    record: GameRecord
    mistake: Review['mistakes'][number]
  }
  const { record, mistake }: Props = $props()

  const { rules, preset } = $derived(record)
  const played = $derived(replay(record).moves[mistake.move])
</script>

{#if played}
  {const { before, move } = $derived(played)}
  {const kept = $derived(facesAt(before.dice, move.hold).join(', '))}
  <Card label={dailyWords.costliest.title}>
    <div class="row">
      <div class="grow">
        <span class="dice">
          <Faces faces={facesAt(before.dice, positionsInPlay(rules.dice, before.waiting))} />
        </span>
        <p class="note">
          {dailyWords.costliest[move.type === 'roll' ? 'rolled' : 'banked'](mistake.turn, kept)}
          {dailyWords.costliest.cost(mistake.cost)}
        </p>
      </div>
      <a class="button" href={puzzleLink(positionIn(rules, preset, before, []))}>
        {dailyWords.costliest.tryAgain}
      </a>
    </div>
  </Card>
{/if}

<style>
  .row {
    flex-wrap: wrap;
  }

  .grow {
    flex-basis: 9rem;
  }

  .dice {
    font-size: min(1.125rem, 7vw);
  }

  p {
    margin-top: 0.25rem;
  }
</style>
