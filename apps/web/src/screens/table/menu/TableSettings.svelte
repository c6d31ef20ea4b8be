<script lang="ts">
  import type { CommandOf } from '@tenk/protocol'
  import { t } from '../../../i18n/index.ts'
  import { s } from '../../../i18n/sheets.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import Switch from '../../../ui/Switch.svelte'

  const { session }: { session: Session } = $props()

  const USUAL_SECONDS = [15, 30, 60, 120, 300]

  const unsaved = $derived(session.state.pending.filter((sent) => sent.type === 'configure'))
  /** A change shows at once, and goes back if it is refused. */
  const { locked, coach, clockSeconds } = $derived(
    unsaved.reduce((room, change) => ({ ...room, ...change }), session.room),
  )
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
  <div class="row head">
    <h3 class="label">{s.menu.table}</h3>
    <span class="label" role="status">
      {unsaved.length > 0 && session.state.slow ? s.menu.saving : ''}
    </span>
  </div>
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
    hint={t.invite.lockedWhy}
    checked={locked}
    {disabled}
    onchange={(locked) => configure({ locked })}
  />
  <label class="row">
    <span class="grow">{s.menu.clock}<span class="note">{s.menu.clockHint}</span></span>
    <select
      class="input"
      value={clockSeconds ?? 0}
      {disabled}
      onchange={(event) => configure({ clockSeconds: Number(event.currentTarget.value) || null })}
    >
      <option value={0}>{t.rules.off}</option>
      {#each times as seconds (seconds)}
        <option value={seconds}>{s.menu.seconds(seconds)}</option>
      {/each}
    </select>
  </label>
</section>

<style>
  .head {
    justify-content: space-between;
  }

  label > .grow {
    flex-basis: 8rem;
  }

  label {
    flex-wrap: wrap;
    font-weight: 600;
  }

  .note {
    display: block;
  }
</style>
