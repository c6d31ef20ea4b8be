<!-- @component All that this device can do at the table besides playing, and nothing that it cannot. -->
<script lang="ts">
  import Bell from '@lucide/svelte/icons/bell'
  import BookOpen from '@lucide/svelte/icons/book-open'
  import ClipboardList from '@lucide/svelte/icons/clipboard-list'
  import History from '@lucide/svelte/icons/history'
  import Keyboard from '@lucide/svelte/icons/keyboard'
  import LogOut from '@lucide/svelte/icons/log-out'
  import MonitorSmartphone from '@lucide/svelte/icons/monitor-smartphone'
  import OctagonX from '@lucide/svelte/icons/octagon-x'
  import Settings from '@lucide/svelte/icons/settings'
  import Trophy from '@lucide/svelte/icons/trophy'
  import Tv from '@lucide/svelte/icons/tv'
  import UserPlus from '@lucide/svelte/icons/user-plus'
  import Users from '@lucide/svelte/icons/users'
  import { hasHost, mayEnd } from '@tenk/protocol'
  import { api } from '../../../device/api.ts'
  import { alertWords } from '../../../alerts/words/index.ts'
  import { t } from '../../../i18n/index.ts'
  import { sheetWords } from '../../../i18n/sheets.ts'
  import { me } from '../../../people/profile.svelte.ts'
  import { unseat } from '../../../session/seat-actions.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import { confirm } from '../../../ui/question.svelte.ts'
  import { Request } from '../../../ui/request.svelte.ts'
  import Row from '../../../ui/Row.svelte'
  import Sheet from '../../../ui/Sheet.svelte'
  import Stop from '../play/Stop.svelte'
  import BotSpeed from './BotSpeed.svelte'
  import DeviceSettings from './DeviceSettings.svelte'

  const { session }: { session: Session } = $props()

  const { code, gameId, key, club, daily, night, pair, locked } = $derived(session.room)
  const { game } = $derived(session.state)
  /** The server lays a daily game's table and a club night's, and nobody sets them up. */
  const hosted = $derived(hasHost(session.room))
  /** With several seats here, each is left from its own sheet. */
  const only = $derived(session.own.length === 1 ? session.own[0] : undefined)

  const local = $derived(session.room.kind === 'local')
  const seated = $derived(session.own.length > 0)
  const quits = $derived(seated && !local && (!pair || session.playing))
  const ends = $derived(game && session.playing && mayEnd(session.room, game, session.device))

  const tableClub = new Request((signal) => api('GET /api/rooms/:code/club', { code, signal }), {
    key: () => club,
    when: () => hosted && club !== undefined,
  })
  /** A guest at a club's table can open neither the club nor games that they had no part in. */
  const isMember = $derived(tableClub.value?.club?.member === true)

  async function end(gameId: string) {
    if (await confirm(sheetWords.menu.end))
      await session.closeAfter(session.send({ type: 'end', gameId }))
  }

  function leave() {
    const seat = session.own.find((it) => me.personAt(it) === me.person) ?? session.own[0]
    session.sheet = seat ? { name: 'continue', seat: seat.id } : { name: 'continue' }
  }

  const quit = () => (only ? session.closeAfter(unseat(session, only)) : session.open('players'))
</script>

{#snippet opens(sheet: Parameters<Session['open']>[0], icon: typeof Users, title: string)}
  <Row {icon} {title} onclick={() => session.open(sheet)} />
{/snippet}

<Sheet title={t.menu.title} onclose={session.close}>
  <div class="panel rows">
    {@render opens('rules', BookOpen, t.rules.title)}
    <Stop {session} />
    {#if gameId}{@render opens('scoreSheet', ClipboardList, sheetWords.menu.sheet)}{/if}
    {#if !daily && !local && !pair}{@render opens('players', Users, t.menu.players)}{/if}
    {#if hosted && (!locked || session.isOwner)}{@render opens(
        'invite',
        UserPlus,
        t.invite.title,
      )}{/if}
    {#if hosted && session.isHost}{@render opens('settings', Settings, sheetWords.menu.table)}{/if}
    {#if gameId && hosted && (isMember || session.isOwner || seated)}
      {@render opens('games', History, sheetWords.hosting.pastGames)}
    {/if}
    {#if night}
      <Row icon={Trophy} title={sheetWords.night.onward} href="night/{night.club}" />
    {:else if isMember}
      <Row icon={Trophy} title={sheetWords.hosting.club} href="c/{club}" />
    {/if}
    {#if hosted || night}
      <Row
        icon={Tv}
        title={sheetWords.menu.tv}
        href="r/{code}/tv{key ? `#key=${key}` : ''}"
        target="_blank"
      />
    {/if}
  </div>
  {#if session.playing}<BotSpeed {session} />{/if}
  <DeviceSettings chat={session.shows.chat && !pair} reactions={session.shows.chat}>
    {#if hosted && seated}{@render opens('alerts', Bell, alertWords.title)}{/if}
    {@render opens('keys', Keyboard, sheetWords.menu.keys)}
    {#if !local && !pair}<Row
        icon={MonitorSmartphone}
        title={t.who.continue}
        onclick={leave}
      />{/if}
  </DeviceSettings>
  {#if quits || ends}
    <div class="panel rows">
      {#if quits}<Row icon={LogOut} title={sheetWords.menu.quit} danger onclick={quit} />{/if}
      {#if game && ends}
        <Row icon={OctagonX} title={sheetWords.menu.end.yes} danger onclick={() => end(game.id)} />
      {/if}
    </div>
  {/if}
</Sheet>

<style>
  .rows {
    padding-block: 0.375rem;
  }
</style>
