<script lang="ts">
  import { t } from '../../../i18n/index.ts'
  import { s } from '../../../i18n/sheets.ts'
  import { unseat } from '../../../session/seat-actions.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import { confirm } from '../../../ui/question.svelte.ts'
  import SendButton from '../../../ui/SendButton.svelte'
  import Sheet from '../../../ui/Sheet.svelte'
  import DeviceSettings from './DeviceSettings.svelte'
  import TableSettings from './TableSettings.svelte'

  const { session }: { session: Session } = $props()

  const { code, gameId } = $derived(session.room)
  /** With several seats here, each is left from its own sheet. */
  const only = $derived(session.own.length === 1 ? session.own[0] : undefined)

  async function end(gameId: string) {
    if (await confirm(s.menu.end)) await session.closeAfter(session.send({ type: 'end', gameId }))
  }

  const quit = () => (only ? session.closeAfter(unseat(session, only)) : session.open('players'))
</script>

<Sheet title={t.menu.title} onclose={session.close}>
  <div class="places">
    <button class="button" onclick={() => session.open('players')}>{t.menu.players}</button>
    <button class="button" onclick={() => session.open('invite')}>{t.invite.title}</button>
    {#if gameId}
      <button class="button" onclick={() => session.open('scoreSheet')}>{s.menu.sheet}</button>
    {/if}
    <a class="button" href="r/{code}/tv" target="_blank">{s.menu.tv}</a>
    <button class="button" onclick={() => session.open('keys')}>{s.menu.keys}</button>
  </div>
  <DeviceSettings />
  <TableSettings {session} />
  <div class="split">
    {#if session.own.length > 0}
      <SendButton class="button danger" onclick={quit}>{s.menu.quit}</SendButton>
    {/if}
    {#if session.isHost && session.playing && gameId}
      <SendButton class="button danger" onclick={() => end(gameId)}>{s.menu.end.yes}</SendButton>
    {/if}
  </div>
  <button class="link" onclick={() => session.open('askSeat')}>{t.lobby.hadSeat}</button>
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
