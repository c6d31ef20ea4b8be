<!-- @component Roll and Bank for those who play. What the others need here loads on demand. -->
<script lang="ts">
  import Actions from '../../../board/Actions.svelte'
  import { buttonProps } from '../../../session/board-props.ts'
  import type { Controls } from '../../../session/controls.svelte.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import Lazy from '../../../ui/Lazy.svelte'

  const { session, controls }: { session: Session; controls: Controls } = $props()

  const { turn, draft, busy } = $derived(controls)
  const dealtIn = $derived(session.own.some(({ id }) => turn.frame.game.seats.includes(id)))
  const loadOnlooker = () => import('./Onlooker.svelte')
</script>

{#if dealtIn && (!session.slow || turn.player?.own)}
  <Actions {...buttonProps(session, turn, draft, busy)} onpress={(move) => controls[move]()} />
{:else}
  <Lazy load={loadOnlooker} props={{ session, dealtIn }} />
{/if}
