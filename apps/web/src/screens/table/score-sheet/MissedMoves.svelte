<!-- @component Completes a log with the moves that this page was not pushed, whenever it lacks some. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import { sheetWords } from '../../../i18n/sheets.ts'
  import { loadRecord } from '../../../results/requests.ts'
  import { movesOf } from '../../../results/turns.ts'
  import { Request } from '../../../ui/request.svelte.ts'
  import RequestStatus from '../../../ui/RequestStatus.svelte'
  import { withEarlier, type MoveLog } from './move-log.svelte.ts'

  const { followed }: { followed: { log: MoveLog | null } } = $props()

  const { log } = $derived(followed)
  const request = new Request((signal) => loadRecord(log?.gameId ?? '', signal), {
    key: () => `${log?.gameId} ${log?.moves[0]?.step}`,
    when: () => log?.complete === false,
  })

  $effect(() => {
    const record = request.value
    if (record) untrack(() => (followed.log &&= withEarlier(followed.log, movesOf(record))))
  })
</script>

<RequestStatus {request} waiting={sheetWords.scoreSheet.loading} />
