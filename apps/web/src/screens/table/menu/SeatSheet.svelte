<!-- @component What a seat's player, or the host, can do with it. -->
<script lang="ts">
  import type { Intent } from '@tenk/protocol'
  import { untrack } from 'svelte'
  import { settings } from '../../../device/settings.svelte.ts'
  import { t } from '../../../i18n/index.ts'
  import { s } from '../../../i18n/sheets.ts'
  import type { Player } from '../../../session/players.ts'
  import { unseat } from '../../../session/seat-actions.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import Form from '../../../ui/Form.svelte'
  import NameField from '../../../ui/NameField.svelte'
  import Sheet from '../../../ui/Sheet.svelte'
  import SeatOrder from './SeatOrder.svelte'

  const { session, player }: { session: Session; player: Player } = $props()

  const seat = $derived(player.id)
  const waiting = $derived(session.isWaiting(player))
  let name = $state(untrack(() => player.typed))

  async function rename() {
    if (player === session.own[0]) settings.name.value = name
    if (await session.send({ type: 'rename', seat, name })) session.back()
  }

  function act(intent: Intent) {
    void session.send(intent)
    session.close()
  }
</script>

<Sheet title={player.name} onclose={session.close}>
  {#if player.own}
    <div class="panel">
      <Form action={s.seat.rename} onsubmit={rename}>
        <NameField label={s.seat.name} focus={false} bind:value={name} />
      </Form>
    </div>
  {/if}
  {#if session.isHost && !session.playing && session.seated.length > 1}<SeatOrder
      {session}
      {seat}
    />{/if}
  {#if session.isHost && waiting}
    <button class="button" onclick={() => act({ type: 'dealIn', seat })}>{t.room.dealIn}</button>
  {/if}
  {#if player.own}
    {#if session.playing && !waiting && !player.standIn}
      <button class="button" onclick={() => act({ type: 'standIn', seat })}>{s.seat.rest}</button>
    {/if}
    <button class="button" onclick={() => (session.sheet = { name: 'transfer', seat })}>
      {s.seat.move}
    </button>
  {:else if session.isHost && !player.bot}
    <button class="button" onclick={() => act({ type: 'handOver', seat })}>
      {s.seat.makeHost}
    </button>
  {/if}
  <button class="button danger" onclick={() => unseat(session, player)}>
    {player.own ? s.menu.quit : t.seat.remove(player.name).yes}
  </button>
</Sheet>
