<script lang="ts">
  import { sheetWords } from '../../../i18n/sheets.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import Icon from '../../../ui/Icon.svelte'
  import SendButton from '../../../ui/SendButton.svelte'

  const { session, seat }: { session: Session; seat: number } = $props()

  const order = $derived(session.seated.map(({ id }) => id))
  const place = $derived(order.indexOf(seat))

  function moveTo(wanted: number) {
    if (order[wanted] === undefined) return undefined
    const seats = order.filter((id) => id !== seat)
    seats.splice(wanted, 0, seat)
    return session.send({ type: 'arrange', seats })
  }
</script>

{#snippet mover(icon: 'up' | 'down', label: string, to: number)}
  <SendButton aria-label={label} aria-disabled={order[to] === undefined} onclick={() => moveTo(to)}>
    <Icon name={icon} />
  </SendButton>
{/snippet}

<div class="panel row">
  <strong class="grow" role="status">{sheetWords.seat.place(place + 1, order.length)}</strong>
  {@render mover('up', sheetWords.seat.earlier, place - 1)}
  {@render mover('down', sheetWords.seat.later, place + 1)}
</div>
