<script lang="ts">
  import type { CommandOf } from '@tenk/protocol'
  import { t } from '../../../i18n/index.ts'
  import { s } from '../../../i18n/sheets.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import Switch from '../../../ui/Switch.svelte'

  const { session }: { session: Session } = $props()

  const USUAL_SECONDS = [15, 30, 60, 120, 300]

  const { locked, coach, clockSeconds } = $derived(session.room)
  const disabled = $derived(!session.isHost)
  /** Another client may have set a time that is not on offer here. */
  const times = $derived(
    clockSeconds && !USUAL_SECONDS.includes(clockSeconds)
      ? [clockSeconds, ...USUAL_SECONDS]
      : USUAL_SECONDS,
  )

  const configure = (change: Omit<CommandOf<'configure'>, 'id' | 'type'>) =>
    session.send({ type: 'configure', ...change })
</script>

<section class="panel stack">
  <h3 class="label">{s.menu.table}</h3>
  {#if disabled}<p class="note">{s.menu.hostOnly}</p>{/if}
  <Switch
    label={t.coach.title}
    hint={s.menu.coachHint}
    checked={coach}
    {disabled}
    onchange={(coach) => configure({ coach })}
  />
  <Switch
    label={s.menu.lock}
    hint={s.menu.lockHint}
    checked={locked}
    {disabled}
    onchange={(locked) => configure({ locked })}
  />
  <label class="row">
    <span class="grow">{t.menu.clock}<span class="note">{s.menu.clockHint}</span></span>
    <select
      class="input"
      value={clockSeconds ?? 0}
      {disabled}
      onchange={(event) => configure({ clockSeconds: Number(event.currentTarget.value) || null })}
    >
      <option value={0}>{t.rules.off}</option>
      {#each times as seconds (seconds)}
        <option value={seconds}>{t.menu.seconds(seconds)}</option>
      {/each}
    </select>
  </label>
</section>

<style>
  label {
    font-weight: 600;
  }

  .note {
    display: block;
  }
</style>
