<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down'
  import ChevronUp from '@lucide/svelte/icons/chevron-up'
  import { sheetWords } from '../../../i18n/sheets.ts'
  import type { Session } from '../../../session/session.svelte.ts'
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

{#snippet mover(Icon: typeof ChevronUp, label: string, to: number)}
  <SendButton aria-label={label} aria-disabled={order[to] === undefined} onclick={() => moveTo(to)}>
    <Icon />
  </SendButton>
{/snippet}

<div class="panel row">
  <strong class="grow" role="status">{sheetWords.seat.place(place + 1, order.length)}</strong>
  {@render mover(ChevronUp, sheetWords.seat.earlier, place - 1)}
  {@render mover(ChevronDown, sheetWords.seat.later, place + 1)}
</div>
