<!-- @component One table with real dice: its pad, or its result to type or correct. -->
<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag'
  import NotebookPen from '@lucide/svelte/icons/notebook-pen'
  import type { NightTable, OldGame } from '@tenk/protocol'
  import ResultForm from '../../clubs/ResultForm.svelte'
  import { api } from '../../device/api.ts'
  import { nightWords } from '../../i18n/night.ts'
  import { Action } from '../../ui/action.svelte.ts'
  import { confirm } from '../../ui/question.svelte.ts'
  import Row from '../../ui/Row.svelte'
  import Sheet from '../../ui/Sheet.svelte'
  import { explainForNight } from './night-words.ts'

  interface Props {
    code: string
    table: NightTable
    nameOf: (member: string) => string
    mayEnd: boolean
    onchange: () => void
    onclose: () => void
  }
  const { code, table, nameOf, mayEnd, onchange, onclose }: Props = $props()

  const words = $derived(nightWords.realDice)
  const action = new Action(explainForNight)
  const which = $derived({ code, table: table.code })
  const people = $derived(table.members.map((name) => ({ name, shown: nameOf(name) })))
  const start = $derived.by(() => {
    const players = table.members.map((name, at) => ({ name, score: table.scores[at] ?? null }))
    const at = table.members.indexOf(table.winner ?? '')
    return { date: null, players, winner: at < 0 ? null : at }
  })

  function done(accepted: boolean) {
    onchange()
    if (accepted || action.failed === 'stale') onclose()
  }

  async function save({ players, winner }: OldGame & { winner: number }) {
    const scores = players.map(({ name: member, score }) => ({ member, score: score ?? 0 }))
    const body = { scores, winner: players[winner]?.name }
    done(
      await action.run(() =>
        api('PUT /api/clubs/:code/night/tables/:table/result', { ...which, body }),
      ),
    )
  }

  async function end() {
    const question = {
      title: nightWords.organise.endTableTitle(table.number),
      detail: words.endWhy,
      yes: words.end,
    }
    if (await confirm(question))
      done(await action.run(() => api('POST /api/clubs/:code/night/tables/:table/end', which)))
  }
</script>

<Sheet title={nightWords.tables.table(table.number)} {onclose}>
  {#if table.phase !== 'over'}
    <Row
      icon={NotebookPen}
      title={words.pad}
      note={words.padWhy}
      href="pad/night/{code}/{table.code}"
    />
    <p class="label">{words.orType}</p>
  {/if}
  <ResultForm {people} {start} of="table" onsave={save} />
  {#if mayEnd && table.phase !== 'over'}<Row
      icon={Flag}
      title={words.end}
      onclick={end}
      danger
    />{/if}
</Sheet>
