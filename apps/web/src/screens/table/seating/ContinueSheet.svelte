<!-- @component The ways to another device, with those that a table adds: offering a seat, and asking for one. -->
<script lang="ts">
  import { newToken, type Result } from '@tenk/client'
  import { takesCommand } from '@tenk/protocol'
  import Continue from '../../../people/Continue.svelte'
  import { me } from '../../../people/profile.svelte.ts'
  import type { Player } from '../../../session/players.ts'
  import type { Session } from '../../../session/session.svelte.ts'

  /** `player` is the one of this device's seats that is meant. */
  const { session, player }: { session: Session; player?: Player } = $props()

  /** Offering the same key again keeps a link that was already sent, and renews its minutes. */
  async function offer(seat: number): Promise<Result<{ key: string }>> {
    const key = (session.transferKeys[seat] ??= newToken())
    const answer = await session.connection.send({ type: 'offerSeat', seat, key })
    return answer.ok ? { ok: true, value: { key } } : answer
  }

  const seat = $derived(
    player && takesCommand(session.room, 'offerSeat')
      ? { name: player.name, address: session.address, offer: () => offer(player.id) }
      : undefined,
  )
  const askable = $derived(
    session.askable.map(({ id, name }) => ({
      name,
      ask: () => session.closeAfter(session.send({ type: 'askSeat', seat: id })),
    })),
  )
</script>

<Continue
  person={player && me.personAt(player)}
  gives={player !== undefined}
  {seat}
  {askable}
  onclose={session.close}
/>
