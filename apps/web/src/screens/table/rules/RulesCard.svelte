<script lang="ts">
  import { changedFields, PRESET_NAMES, PRESETS } from '@tenk/rules'
  import { t } from '../../../i18n/index.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import Choice from '../../../ui/Choice.svelte'
  import { chooseRules } from '../../../session/choose-rules.ts'
  import { presetValueOf, summaryOf, titleOf, valueOf } from '../../../rules/wording.ts'

  const { session }: { session: Session } = $props()

  const { rules, preset, coach, clockSeconds } = $derived(session.room)
  const changed = $derived(changedFields(rules, preset))
  const edits = $derived(session.isHost && !session.playing)
</script>

<section class="panel stack">
  <div class="row head">
    <h2 class="label grow">{t.rules.preset}</h2>
    {#if edits}
      <button class="link" onclick={() => session.open('editor')}>{t.rules.edit}</button>
    {/if}
  </div>
  {#if edits}
    <Choice
      label={t.rules.preset}
      options={PRESET_NAMES}
      chosen={preset}
      nameOf={(name) => t.rules.presets[name]}
      onchange={(name) => chooseRules(session, name, PRESETS[name])}
    />
  {:else}
    <strong>{titleOf(rules, preset)}</strong>
  {/if}
  <p class="note">
    {summaryOf(rules)}
    {#if coach}· {t.coach.on}{/if}
    {#if clockSeconds}· {t.menu.clock} {t.menu.seconds(clockSeconds)}{/if}
  </p>
  {#if changed.length > 0}
    <ul aria-label={t.rules.house}>
      {#each changed as field (field)}
        <li>
          {t.rules.fields[field]}: <strong>{valueOf(rules, field)}</strong>
          <span class="note">({presetValueOf(preset, field)})</span>
        </li>
      {/each}
    </ul>
  {/if}
</section>

<style>
  section {
    gap: 0.375rem;
  }

  .head {
    min-height: 1.75rem;
    margin-top: -0.375rem;
  }

  ul {
    padding-left: 0.625rem;
    border-left: 2px solid var(--brass);
    font-size: 0.875rem;
  }

  li + li {
    margin-top: 0.25rem;
  }
</style>
