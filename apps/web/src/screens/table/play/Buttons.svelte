<!-- @component Roll and Bank for those who play, and the way to a seat for those who watch. -->
<script lang="ts">
  import Actions from '../../../board/Actions.svelte'
  import { t } from '../../../i18n/index.ts'
  import { buttonProps } from '../../../session/board-props.ts'
  import type { Controls } from '../../../session/controls.svelte.ts'
  import type { Session } from '../../../session/session.svelte.ts'

  const { session, controls }: { session: Session; controls: Controls } = $props()

  const { turn, draft, busy } = $derived(controls)
  const dealtIn = $derived(session.own.some(({ id }) => turn.frame.game.seats.includes(id)))
</script>

{#if dealtIn}
  <Actions {...buttonProps(session, turn, draft, busy)} onpress={(move) => controls[move]()} />
{:else if session.own.length > 0}
  <p class="idle">{t.room.reserved}</p>
{:else}
  <div class="split">
    <p class="idle">{t.room.youWatch}</p>
    <button class="button primary big" onclick={() => session.open('join')}>
      {t.room.takeSeat}
    </button>
  </div>
{/if}
