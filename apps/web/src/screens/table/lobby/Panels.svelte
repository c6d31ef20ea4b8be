<!-- @component Who is at the table and what they will play. The host chooses, and the others read. -->
<script lang="ts">
  import ChartLine from '@lucide/svelte/icons/chart-line'
  import History from '@lucide/svelte/icons/history'
  import Settings from '@lucide/svelte/icons/settings'
  import UserPlus from '@lucide/svelte/icons/user-plus'
  import AlertOffer from '../../../alerts/AlertOffer.svelte'
  import { t } from '../../../i18n/index.ts'
  import { sheetWords } from '../../../i18n/sheets.ts'
  import Players from '../../../panels/Players.svelte'
  import type { Session } from '../../../session/session.svelte.ts'
  import Card from '../../../ui/Card.svelte'
  import Lazy from '../../../ui/Lazy.svelte'
  import Row from '../../../ui/Row.svelte'
  import { whoCanJoin } from '../menu/who-can-join.ts'
  import GameChoice from '../rules/GameChoice.svelte'
  import RulesRow from '../rules/RulesRow.svelte'
  import Duration from '../slow/Duration.svelte'
  import Pace from '../slow/Pace.svelte'
  import Invite from './Invite.svelte'

  const { session }: { session: Session } = $props()

  const { code, club, gameId, locked } = $derived(session.room)
  const seated = $derived(session.own.length > 0)
  const isInsider = $derived(seated || session.isOwner)
  const offersHeadStart = $derived(
    session.isHost &&
      session.seated.filter(({ bot }) => !bot).length > 1 &&
      !session.seated.some(({ headStart }) => headStart),
  )
  const loadClub = () => import('../../../clubs/TableClub.svelte')
</script>

<div class="columns">
  <div class="stack">
    {#if seated && session.isHost}<Card><Invite {session} /></Card>{/if}
    <section class="panel">
      <Players {session} />
      {#if offersHeadStart}<p class="note">{sheetWords.lobby.headStart}</p>{/if}
    </section>
  </div>
  <div class="stack">
    {#if session.isHost}<GameChoice {session} />{:else}<RulesRow {session} />{/if}
    {#if seated && !session.isHost && !locked}
      <Row
        icon={UserPlus}
        title={sheetWords.lobby.invite}
        note={sheetWords.lobby.inviteBy}
        onclick={() => session.open('invite')}
      />
    {/if}
    {#if session.isHost || session.slow}
      <Card label={sheetWords.slow.pace}>
        <Pace {session} />
        {#if session.slow}<Duration {session} />{/if}
      </Card>
    {/if}
    {#if session.slow && seated}<AlertOffer />{/if}
    {#if session.isHost}
      <Row
        icon={Settings}
        title={sheetWords.menu.table}
        note={sheetWords.joining[whoCanJoin(session.shownSettings)]}
        onclick={() => session.open('settings')}
      />
    {/if}
    {#if gameId}
      <Row icon={ChartLine} title={t.lobby.lastGame} href="g/{gameId}" />
      {#if isInsider}
        <Row
          icon={History}
          title={sheetWords.hosting.pastGames}
          onclick={() => session.open('games')}
        />
      {/if}
    {/if}
    {#if club && isInsider}
      <Lazy load={loadClub} props={{ code, club, over: false, name: '' }} quiet />
    {/if}
  </div>
</div>

<style>
  p {
    margin-top: 0.5rem;
    font-size: 0.8125rem;
  }
</style>
