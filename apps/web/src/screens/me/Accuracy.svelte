<!-- @component Accuracy over all of a person's games, also those that do not count for skill. -->
<script lang="ts">
  import type { PersonFigures } from '@tenk/protocol'
  import { locale } from '../../i18n/index.ts'
  import { shownAccuracy } from '../../results/accuracy.ts'
  import Card from '../../ui/Card.svelte'
  import { dayOf } from '../../ui/dates.ts'
  import Sparkline from './Sparkline.svelte'
  import { youWords } from './words/index.ts'

  const { accuracy, trend }: { accuracy: number; trend: PersonFigures['trend'] } = $props()

  const say = (share: number) => locale.format.percent(shownAccuracy(share))
</script>

<Card label={youWords.accuracy.title}>
  <div class="row">
    <strong class="number">{say(accuracy)}</strong>
    <Sparkline
      values={trend.map((run) => run.accuracy)}
      span={0.4}
      label={trend.map((run) => `${dayOf(run.until, 'short')}: ${say(run.accuracy)}`).join('; ')}
    />
  </div>
  <p class="note">{youWords.accuracy.note}</p>
</Card>

<style>
  .row {
    flex-wrap: wrap;
    margin-block: -0.25rem;
  }

  strong {
    font-size: 1.375rem;
  }
</style>
