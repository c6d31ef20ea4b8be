<script lang="ts">
  import { t } from '../i18n/index.ts'
  import type { Table } from '../room/table.svelte.ts'
  import Icon from '../ui/Icon.svelte'

  const { table, seat }: { table: Table; seat: number } = $props()

  const order = $derived(table.seated.map(({ id }) => id))
  const place = $derived(order.indexOf(seat))

  function moveTo(wanted: number) {
    if (order[wanted] === undefined) return
    const seats = order.filter((id) => id !== seat)
    seats.splice(wanted, 0, seat)
    void table.send({ type: 'arrange', seats })
  }
</script>

{#snippet mover(icon: 'up' | 'down', label: string, to: number)}
  <button
    class="button"
    aria-label={label}
    aria-disabled={order[to] === undefined}
    onclick={() => moveTo(to)}
  >
    <Icon name={icon} />
  </button>
{/snippet}

<div class="panel row">
  <strong class="grow" role="status">{t.seat.place(place + 1, order.length)}</strong>
  {@render mover('up', t.seat.earlier, place - 1)}
  {@render mover('down', t.seat.later, place + 1)}
</div>
