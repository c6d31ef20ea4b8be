<!-- @component Opens the game of a night's table, and begins it if this player has none. -->
<script lang="ts">
  import type { NightPage } from '@tenk/protocol'
  import { untrack } from 'svelte'
  import { api } from '../../device/api.ts'
  import { router } from '../../device/router.svelte.ts'
  import { withKeptName } from '../../rules/house-rules.ts'
  import Page from '../../ui/Page.svelte'
  import { Request } from '../../ui/request.svelte.ts'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import { games } from './kept-games.svelte.ts'
  import { padWords } from './words/index.ts'
  import { caughtUp } from './saving.svelte.ts'

  const { club, table }: { club: string; table: string } = $props()

  games.sync()
  const own = $derived(games.all.find(({ night }) => night?.table === table)?.id)
  const request = new Request(
    (signal) => caughtUp().then(() => api('GET /api/clubs/:code/night', { code: club, signal })),
    { when: () => own === undefined },
  )
  let fault = $state<'noTable' | 'notYours'>()

  async function begin({ night, organiser, own: people }: NightPage) {
    const found = night?.realDice ? night.tables.find(({ code }) => code === table) : undefined
    if (!night || !found) return void (fault = 'noTable')
    const { members, number } = found
    if (!organiser && !people.some(({ id }) => members.includes(id)))
      return void (fault = 'notYours')
    const names = members.map((id) => night.standings.find((it) => it.member === id)?.name ?? '')
    const place = { club, table, round: night.round, number, members, marks: [] }
    if (!(await games.start(withKeptName(night), names, 0, place))) router.replace(`night/${club}`)
  }

  $effect(() => {
    const [id, page] = [own, request.value]
    untrack(() => {
      if (id !== undefined) {
        games.open(id)
        router.replace('pad')
      } else if (page) void begin(page)
    })
  })
</script>

<Page title={padWords.title} back="night/{club}">
  {#if fault}<p class="panel" role="alert">{padWords.night[fault]}</p>
  {:else}<RequestStatus {request} />{/if}
</Page>
