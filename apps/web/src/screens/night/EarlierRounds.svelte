<!-- @component The way to a result of any round that has been seated, to correct it. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil'
  import type { Night, NightPage } from '@tenk/protocol'
  import { api } from '../../device/api.ts'
  import { locale } from '../../i18n/index.ts'
  import { nightWords } from '../../i18n/night.ts'
  import Choice from '../../ui/Choice.svelte'
  import { Request } from '../../ui/request.svelte.ts'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import Row from '../../ui/Row.svelte'
  import Sheet from '../../ui/Sheet.svelte'
  import DiceTables from './DiceTables.svelte'

  interface Props {
    code: string
    page: NightPage
    night: Night
    onchange: () => void
  }
  const { code, page, night, onchange }: Props = $props()

  /** Null while the sheet is closed. */
  let round = $state<number | null>(null)

  const last = $derived(night.over ? night.round : night.round - 1)
  const request = new Request(
    (signal) =>
      api('GET /api/clubs/:code/night/rounds/:round', { code, round: `${round}`, signal }),
    { key: () => round, when: () => round !== null },
  )

  function changed() {
    request.retry()
    onchange()
  }
</script>

{#if last > 0}<Row
    icon={Pencil}
    title={nightWords.realDice.correct}
    onclick={() => (round = last)}
  />{/if}
{#if round !== null}
  <Sheet title={nightWords.night.round(round, night.rounds)} onclose={() => (round = null)}>
    {#if last > 1}
      <Choice
        label={nightWords.open.rounds}
        options={Array.from({ length: last }, (_, at) => at + 1)}
        chosen={round}
        nameOf={locale.format.num}
        onchange={(chosen) => (round = chosen)}
      />
    {/if}
    {#if request.value}<DiceTables
        {code}
        {page}
        {night}
        tables={request.value.tables}
        onchange={changed}
      />{/if}
    <RequestStatus {request} />
  </Sheet>
{/if}
