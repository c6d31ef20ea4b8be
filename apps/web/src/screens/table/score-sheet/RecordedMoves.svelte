<!-- @component Fetches a game's moves, and says how that is going. -->
<script lang="ts">
  import type { Move } from '@tenk/rules'
  import { untrack } from 'svelte'
  import { sheetWords } from '../../../i18n/sheets.ts'
  import { loadRecord } from '../../../results/requests.ts'
  import { movesOf } from '../../../results/turns.ts'
  import { Request } from '../../../ui/request.svelte.ts'
  import RequestStatus from '../../../ui/RequestStatus.svelte'

  const { gameId, onfetched }: { gameId: string; onfetched: (moves: Move[]) => void } = $props()

  const request = new Request((signal) => loadRecord(gameId, signal))
  $effect(() => {
    const record = request.value
    if (record) untrack(() => onfetched(movesOf(record)))
  })
</script>

<RequestStatus {request} waiting={sheetWords.scoreSheet.loading} />
