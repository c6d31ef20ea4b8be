<script lang="ts">
  import { t } from '../../../i18n/index.ts'
  import { sheetWords } from '../../../i18n/sheets.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import { confirm } from '../../../ui/question.svelte.ts'
  import SendButton from '../../../ui/SendButton.svelte'
  import Switch from '../../../ui/Switch.svelte'
  import Pace from '../slow/Pace.svelte'
  import TimeSelect from '../slow/TimeSelect.svelte'
  import TableName from './TableName.svelte'

  const { session }: { session: Session } = $props()

  const USUAL_SECONDS = [15, 30, 60, 120, 300]

  const shown = $derived(session.shownSettings)
  const disabled = $derived(!session.isHost)

  async function replaceKey() {
    if (await confirm(sheetWords.hosting.replaceKey)) await session.send({ type: 'replaceKey' })
  }
</script>

<section class="panel stack">
  <div class="row head">
    <h3 class="label">{sheetWords.menu.table}</h3>
    <span class="label" role="status">
      {session.unsavedSettings.length > 0 && session.state.slow ? sheetWords.menu.saving : ''}
    </span>
  </div>
  {#if session.isOwner}
    <TableName {session} />
  {:else}
    <p class="note">{session.isHost ? sheetWords.menu.ownerOnly : sheetWords.menu.hostOnly}</p>
  {/if}
  <Pace {session} />
  {#if shown.pace !== 'slow'}
    <TimeSelect
      label={sheetWords.menu.clock}
      hint={sheetWords.menu.clockHint}
      value={shown.clockSeconds}
      usual={USUAL_SECONDS}
      nameOf={sheetWords.menu.seconds}
      none={t.rules.off}
      {disabled}
      onchange={(clockSeconds) => session.configure({ clockSeconds })}
    />
  {/if}
  <Switch
    label={t.coach.title}
    hint={sheetWords.menu.coachHint}
    checked={shown.coach === true}
    {disabled}
    onchange={(coach) => session.configure({ coach })}
  />
  {#if session.isOwner}
    <Switch
      label={sheetWords.menu.lock}
      hint={t.invite.lockedWhy}
      checked={shown.locked === true}
      onchange={(locked) => session.configure({ locked })}
    />
    <Switch
      label={sheetWords.hosting.private}
      hint={sheetWords.hosting.privateHint}
      checked={shown.private === true}
      onchange={(on) => session.configure({ private: on })}
    />
    {#if session.room.key}
      <SendButton onclick={replaceKey}>{sheetWords.hosting.replaceKey.yes}</SendButton>
    {/if}
  {/if}
</section>

<style>
  .head {
    justify-content: space-between;
  }
</style>
