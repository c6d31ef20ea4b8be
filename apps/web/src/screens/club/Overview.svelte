<!-- @component What a club shows its members: what is on now, the standings, and the latest games. -->
<script lang="ts">
  import FileSpreadsheet from '@lucide/svelte/icons/file-spreadsheet'
  import PenLine from '@lucide/svelte/icons/pen-line'
  import List from '@lucide/svelte/icons/list'
  import Medal from '@lucide/svelte/icons/medal'
  import Menu from '@lucide/svelte/icons/menu'
  import UserPlus from '@lucide/svelte/icons/user-plus'
  import ClubDay from '../../daily/ClubDay.svelte'
  import { api } from '../../device/api.ts'
  import Claims from '../../clubs/Claims.svelte'
  import { clubWords } from '../../clubs/words/index.ts'
  import Card from '../../ui/Card.svelte'
  import Page from '../../ui/Page.svelte'
  import { Request } from '../../ui/request.svelte.ts'
  import Row from '../../ui/Row.svelte'
  import SendButton from '../../ui/SendButton.svelte'
  import GameRow from './GameRow.svelte'
  import type { OpenClub, SheetName } from './open-club.svelte.ts'
  import { pastWords } from './past/words/index.ts'
  import Years from './past/Years.svelte'
  import Sheets from './Sheets.svelte'
  import Standings from './Standings.svelte'
  import Tables from './Tables.svelte'

  /** With `stale`, the latest look at the club failed. */
  const { club, stale }: { club: OpenClub; stale: boolean } = $props()

  const { view } = $derived(club)
  const first = $derived(view.members.find(({ you }) => you))
  /** A night that was cancelled leaves no latest one, but there may be earlier ones. */
  const past = new Request(
    (signal) => api('GET /api/clubs/:code/nights', { code: club.code, signal }),
    {
      when: () => !view.organiser && !view.night,
    },
  )
  const hadNights = $derived(past.value && (past.value.nights.length > 0 || past.value.next))
  const takeOver = () =>
    club.action.run(() => api('POST /api/clubs/:code/take-over', { code: club.code }), club.refresh)
  const opens = (sheet: SheetName) => () => (club.sheet = sheet)
  const start = () =>
    view.ruleSets.length > 1 ? (club.sheet = 'start') : club.startTable(view.ruleSets[0])
</script>

<Page title={view.name} back="c" wide>
  {#snippet actions()}
    <button class="button icon" aria-label={clubWords.page.invite} onclick={opens('invite')}>
      <UserPlus />
    </button>
    <button class="button icon" aria-label={clubWords.page.menu} onclick={opens('menu')}>
      <Menu />
    </button>
  {/snippet}
  {#if stale}<p class="note fault" role="status">{clubWords.page.stale}</p>{/if}
  <div class="columns">
    <div class="stack">
      <Claims code={view.code} />
      <Tables {club} />
      {#if view.mayTakeOver}
        <Card>
          <p>{clubWords.page.noOrganiser}</p>
          <SendButton onclick={takeOver}>{clubWords.page.takeOver}</SendButton>
        </Card>
      {/if}
      {#if !first}
        <Row
          icon={UserPlus}
          title={clubWords.join.action}
          note={clubWords.join.notPlaying}
          onclick={opens('addMember')}
        />
      {/if}
      {#if view.members.length < 2}
        <Row
          icon={UserPlus}
          title={clubWords.invite.show}
          note={clubWords.page.alone}
          onclick={opens('invite')}
        />
      {/if}
      {#if view.members.length > 0}<Standings {club} />{/if}
      <Card>
        <Row
          icon={PenLine}
          title={clubWords.result.title}
          note={clubWords.result.why}
          onclick={opens('result')}
        />
        {#if view.organiser}
          <Row
            icon={FileSpreadsheet}
            title={pastWords.file.title}
            note={pastWords.file.why}
            href="c/{view.code}/import"
          />
        {/if}
      </Card>
    </div>
    <div class="stack">
      {#if view.games.length > 0}
        <Card label={clubWords.games.title}>
          <ul aria-label={clubWords.games.title}>
            {#each view.games as game (game.id)}<li><GameRow {club} {game} /></li>{/each}
          </ul>
          <Row icon={List} title={clubWords.games.all} onclick={opens('games')} />
          <Row icon={Medal} title={clubWords.records.title} onclick={opens('records')} />
        </Card>
      {/if}
      {#if club.history.value}<Years {club} history={club.history.value} />{/if}
      {#if first}<ClubDay code={view.code} />{/if}
    </div>
  </div>
  {#snippet thumb()}
    <div class="next split">
      {#if view.organiser || view.night || hadNights}
        <a class="button big" href="night/{view.code}">{clubWords.page.night}</a>
      {/if}
      <SendButton class="button primary big" onclick={start}>{clubWords.tables.start}</SendButton>
    </div>
  {/snippet}
</Page>

<Sheets {club} />

<style>
  .next > :global(.button.big) {
    min-height: 3.25rem;
    font-size: 1.0625rem;
  }
</style>
