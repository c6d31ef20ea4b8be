<!-- @component What a seat's player, or the host, can do with it. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import { settings } from '../../../device/settings.svelte.ts'
  import { explain } from '../../../i18n/refusals.ts'
  import { sheetWords } from '../../../i18n/sheets.ts'
  import { renamePerson } from '../../../people/remember.ts'
  import type { Player } from '../../../session/players.ts'
  import { unseat } from '../../../session/seat-actions.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import { announcer } from '../../../ui/announcer.svelte.ts'
  import Form from '../../../ui/Form.svelte'
  import NameField from '../../../ui/NameField.svelte'
  import SendButton from '../../../ui/SendButton.svelte'
  import Sheet from '../../../ui/Sheet.svelte'
  import SeatOrder from './SeatOrder.svelte'

  const { session, player }: { session: Session; player: Player } = $props()

  const seat = $derived(player.id)
  const waiting = $derived(session.isWaiting(player))
  const maySitOut = $derived(
    player.own || session.outranks(player.device) || (session.isHost && !player.present),
  )
  let name = $state(untrack(() => player.typed))

  /** The sheet may be closed or show another seat before the person's new name is saved. */
  async function sendName(renamed: Player, name: string): Promise<boolean> {
    const isFirst = renamed === session.own[0]
    const person = renamed.own ? await renamePerson(renamed.typed, name) : undefined
    // Renamed without its person, the seat would count for someone new.
    if (person && !person.ok) {
      announcer.show(explain(person.code))
      return false
    }
    if (isFirst && settings.name.value.trim() === '') settings.name.value = name
    return session.send({ type: 'rename', seat: renamed.id, name, person: person?.value })
  }

  function rename() {
    // Sending a made-up name as it is shown would fix it in this reader's language.
    if (name === player.typed) return session.back()
    return session.closeAfter(sendName(player, name), session.back)
  }

  const sitOut = () =>
    session.closeAfter(
      session.send({ type: 'sitOut', seat, out: !player.sittingOut }),
      session.back,
    )
</script>

{#snippet command(type: 'dealIn' | 'standIn' | 'handOver', label: string)}
  <SendButton onclick={() => session.closeAfter(session.send({ type, seat }))}>{label}</SendButton>
{/snippet}

<Sheet title={player.name} onclose={session.close}>
  {#if player.own || (player.bot && session.isHost)}
    <div class="panel">
      <Form action={sheetWords.seat.rename} onsubmit={rename}>
        <NameField label={sheetWords.seat.name} focus={false} bind:value={name} />
      </Form>
    </div>
  {/if}
  {#if session.isHost && !session.playing && session.seated.length > 1}
    <SeatOrder {session} {seat} />
  {/if}
  {#if session.isHost && waiting && session.state.game?.closer === undefined}
    {@render command('dealIn', sheetWords.seat.dealIn)}
  {/if}
  {#if maySitOut && !session.room.night}
    <SendButton onclick={sitOut}>
      {player.sittingOut ? sheetWords.seat.sitIn : sheetWords.seat.sitOut}
    </SendButton>
  {/if}
  {#if player.own}
    {#if session.mayCallStandIn(player) && !player.standIn}
      {@render command('standIn', sheetWords.seat.rest)}
    {/if}
    <a class="button" href="me">{sheetWords.seat.look}</a>
    <button class="button" onclick={() => (session.sheet = { name: 'transfer', seat })}>
      {sheetWords.seat.move}
    </button>
  {:else if session.isHost && player === session.personOn(player.device)}
    {@render command('handOver', sheetWords.seat.makeHost)}
  {/if}
  {#if !player.own && session.mayCallStandIn(player)}
    {@render command('standIn', sheetWords.notices.callStandIn)}
  {/if}
  {#if player.own || session.outranks(player.device)}
    <SendButton class="button danger" onclick={() => unseat(session, player)}>
      {player.own ? sheetWords.menu.quit : sheetWords.seat.remove(player.name).yes}
    </SendButton>
  {:else if session.isHost && player.device !== session.room.owner}
    <p class="note">{sheetWords.seat.cameFirst(player.name)}</p>
  {/if}
</Sheet>
