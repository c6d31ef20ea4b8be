<!-- @component What the host can set. It closes for someone who loses the role. -->
<script lang="ts">
  import { t } from '../../../i18n/index.ts'
  import { sheetWords } from '../../../i18n/sheets.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import Card from '../../../ui/Card.svelte'
  import Sheet from '../../../ui/Sheet.svelte'
  import Switch from '../../../ui/Switch.svelte'
  import Pace from '../slow/Pace.svelte'
  import BotSpeed from './BotSpeed.svelte'
  import NumberSelect from './NumberSelect.svelte'
  import TableName from './TableName.svelte'
  import WhoCanJoin from './WhoCanJoin.svelte'

  const { session }: { session: Session } = $props()

  const USUAL_SECONDS = [15, 30, 60, 120, 300]

  const shown = $derived(session.shownSettings)

  $effect(() => {
    if (!session.isHost) session.close()
  })
</script>

<Sheet title={sheetWords.menu.table} onclose={session.close}>
  <p class="note" role="status">
    {#if session.unsavedSettings.length > 0 && session.state.slow}{sheetWords.menu.saving}{/if}
  </p>
  {#if session.isOwner}<WhoCanJoin {session} />{/if}
  <BotSpeed {session} />
  <Card label={sheetWords.slow.pace}>
    <Pace {session} />
    {#if shown.pace !== 'slow'}
      <NumberSelect
        label={sheetWords.menu.clock}
        hint={sheetWords.menu.clockHint}
        value={shown.clockSeconds}
        usual={USUAL_SECONDS}
        nameOf={sheetWords.menu.seconds}
        none={t.rules.off}
        onchange={(clockSeconds) => session.configure({ clockSeconds })}
      />
    {/if}
  </Card>
  <Card>
    <Switch
      label={t.coach.title}
      hint={sheetWords.menu.coachHint}
      checked={shown.coach === true}
      onchange={(coach) => session.configure({ coach })}
    />
    {#if session.isOwner}<TableName {session} />{/if}
  </Card>
  {#if !session.isOwner}<p class="note">{sheetWords.menu.ownerOnly}</p>{/if}
</Sheet>

<style>
  /* It stays in view, and moves nothing as it comes and goes. */
  [role='status'] {
    position: sticky;
    top: 0.375rem;
    z-index: 1;
    height: 0;
    margin: 0 0.875rem calc(-1 * var(--gap));
    line-height: 2.5;
    text-align: end;
  }
</style>
