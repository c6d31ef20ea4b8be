<!-- @component Every field of a rule set. Nothing changes for the table until it is saved. -->
<script lang="ts">
  import { PRESET_NAMES, PRESETS, type PresetName, type RuleSet } from '@tenk/rules'
  import { untrack } from 'svelte'
  import { t } from '../../../i18n/index.ts'
  import { s } from '../../../i18n/sheets.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import Choice from '../../../ui/Choice.svelte'
  import Sheet from '../../../ui/Sheet.svelte'
  import { chooseRules } from '../../../session/choose-rules.ts'
  import Field from '../../../rules/Field.svelte'
  import { presetValueOf } from '../../../rules/wording.ts'

  const { session }: { session: Session } = $props()

  const GROUPS = {
    game: ['dice', 'target', 'finalRound'],
    banking: ['opening', 'stopBelowOpening', 'minimumBank', 'mustRollHotDice'],
    scoring: ['tripleOnes', 'extraOfAKind', 'fiveOfAKindWins', 'straight', 'fullHouseBonus'],
    six: ['longStraight', 'threePairs', 'twoTriples', 'fourAndPair'],
  } as const satisfies Record<string, (keyof RuleSet)[]>

  let preset = $state(untrack(() => session.room.preset))
  let rules = $state.raw(untrack(() => session.room.rules))

  function startFrom(name: PresetName) {
    preset = name
    rules = PRESETS[name]
  }

  async function save() {
    if (await chooseRules(session, preset, rules)) session.close()
  }
</script>

<Sheet title={t.rules.house} onclose={session.close}>
  <div class="panel">
    <Choice
      label={t.rules.preset}
      options={PRESET_NAMES}
      chosen={preset}
      nameOf={(name) => t.rules.presets[name]}
      onchange={startFrom}
    />
  </div>
  {#each ['game', 'banking', 'scoring', 'six'] as const as group (group)}
    <section class="panel">
      <h3 class="label">{s.rules.groups[group]}</h3>
      {#each GROUPS[group] as field (field)}
        {const changed = $derived(rules[field] !== PRESETS[preset][field])}
        <div class={['entry', { changed }]}>
          <Field {field} {rules} onchange={(change) => (rules = { ...rules, ...change })} />
          {#if changed}<p class="note">{presetValueOf(preset, field)}</p>{/if}
        </div>
      {/each}
    </section>
  {/each}
  {#snippet footer()}
    <button class="button primary big" onclick={save}>{s.rules.save}</button>
  {/snippet}
</Sheet>

<style>
  section {
    padding-bottom: 0.25rem;
  }

  .entry {
    margin: 0 -0.875rem;
    padding: 0.625rem 0.875rem;
  }

  .entry + .entry {
    border-top: 1px solid var(--ground);
  }

  .changed {
    box-shadow: inset 3px 0 var(--brass);
  }

  p {
    color: var(--brass-light);
  }
</style>
