<!-- @component
Gives up a turn short of the opening, where the rules allow that. It is never the better move, so it
is in the menu and not on the felt.
-->
<script lang="ts">
  import Hand from '@lucide/svelte/icons/hand'
  import { choicesOf } from '@tenk/rules'
  import { t } from '../../../i18n/index.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import { confirm } from '../../../ui/question.svelte.ts'
  import Row from '../../../ui/Row.svelte'

  const { session }: { session: Session } = $props()

  const move = $derived.by(() => {
    const { game } = session.state
    if (!game || game.over || !session.player(game, game.turn)?.own) return undefined
    const short = choicesOf(session.room.rules, game).find(({ bank }) => bank === 0)
    return short && ({ type: 'bank', hold: short.hold, step: game.step } as const)
  })

  async function stop(asked: NonNullable<typeof move>) {
    if (await confirm(t.table.stop)) await session.closeAfter(session.send(asked))
  }
</script>

{#if move}<Row icon={Hand} title={t.table.stop.yes} onclick={() => stop(move)} />{/if}
