<!-- @component A possible position on the board, and every choice in it with its reason. -->
<script lang="ts">
  import { gameAt } from '@tenk/protocol'
  import Board from '../../board/Board.svelte'
  import Scores from '../../board/Scores.svelte'
  import { t } from '../../i18n/index.ts'
  import { sheetWords } from '../../i18n/sheets.ts'
  import { requestAdvice } from '../../teaching/advice-request.ts'
  import type { Study } from '../../teaching/position-link.ts'
  import { boardOf, sceneOf, scoresOf } from '../../teaching/position-props.ts'
  import Ranking from '../../teaching/Ranking.svelte'
  import RequestStatus from '../../ui/RequestStatus.svelte'

  const { study }: { study: Study } = $props()

  const { rules } = $derived(study)
  const game = $derived(gameAt(rules, study.position))
  const request = requestAdvice(() => ({ ...study.position, rules }))
  const advice = $derived(request.value ?? request.estimate)
  let hold = $derived(advice?.choices[0]?.hold ?? [])
</script>

<Scores rows={scoresOf(rules, game)} target={rules.target} />
<Board {...boardOf(sceneOf(rules, game, hold), t.table.yourTurn)} level={2} />
{#if advice}
  <Ranking {rules} {game} {advice} everyReason ontake={(choice) => (hold = choice.hold)} />
  <p class="note">{sheetWords.coach[advice.exact ? 'exact' : 'estimate']}</p>
{/if}
<RequestStatus {request} waiting={request.estimate ? sheetWords.coach.thinking : undefined} />
