<script lang="ts">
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
  import SendButton from '../../../ui/SendButton.svelte'
  import Sheet from '../../../ui/Sheet.svelte'
  import DeviceSettings from './DeviceSettings.svelte'
  import TableSettings from './TableSettings.svelte'

  const { session }: { session: Session } = $props()

  const { code, gameId, key, club, daily, night } = $derived(session.room)
  const { game } = $derived(session.state)
  /** The server lays a daily game's table and a club night's, and nobody sets them up. */
  const hosted = $derived(hasHost(session.room))
  /** With several seats here, each is left from its own sheet. */
  const only = $derived(session.own.length === 1 ? session.own[0] : undefined)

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

<Sheet title={t.menu.title} onclose={session.close}>
  <div class="places">
    {#if !daily}
      <button class="button" onclick={() => session.open('players')}>{t.menu.players}</button>
    {/if}
    {#if hosted}
      <button class="button" onclick={() => session.open('invite')}>{t.invite.title}</button>
    {/if}
    {#if gameId}
      <button class="button" onclick={() => session.open('scoreSheet')}>
        {sheetWords.menu.sheet}
      </button>
    {/if}
    {#if gameId && hosted && (isMember || session.isOwner || session.own.length > 0)}
      <button class="button" onclick={() => session.open('games')}>
        {sheetWords.hosting.pastGames}
      </button>
    {/if}
    {#if night}
      <a class="button" href="night/{night.club}">{sheetWords.night.onward}</a>
    {:else if isMember}
      <a class="button" href="c/{club}">{sheetWords.hosting.club}</a>
    {/if}
    {#if !daily}
      <a class="button" href="r/{code}/tv{key ? `#key=${key}` : ''}" target="_blank">
        {sheetWords.menu.tv}
      </a>
    {/if}
    {#if hosted && session.own.length > 0}
      <button class="button" onclick={() => session.open('alerts')}>{alertWords.title}</button>
    {/if}
    <button class="button" onclick={() => session.open('keys')}>{sheetWords.menu.keys}</button>
    <a class="button" href="me">{sheetWords.menu.me}</a>
    <button class="button" onclick={leave}>{t.who.continue}</button>
  </div>
  <DeviceSettings talks={!daily} />
  {#if hosted}<TableSettings {session} />{/if}
  <div class="split">
    {#if session.own.length > 0}
      <SendButton class="button danger" onclick={quit}>{sheetWords.menu.quit}</SendButton>
    {/if}
    {#if game && session.playing && mayEnd(session.room, game, session.device)}
      <SendButton class="button danger" onclick={() => end(game.id)}>
        {sheetWords.menu.end.yes}
      </SendButton>
    {/if}
  </div>
</Sheet>

<style>
  .places {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }

  .places > * {
    flex: 1 1 max(7rem, 40%);
  }
</style>
