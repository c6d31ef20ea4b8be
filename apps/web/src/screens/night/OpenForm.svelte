<!-- @component The choices for a new night. Its button is under the thumb while they are in sight. -->
<script lang="ts">
  import { MAX_NIGHT_PEOPLE, MAX_NIGHT_ROUNDS, type OpenNight } from '@tenk/protocol'
  import { MAX_PLAYERS, PRESET_NAMES, PRESETS } from '@tenk/rules'
  import { api } from '../../device/api.ts'
  import { locale, t } from '../../i18n/index.ts'
  import { nightWords } from '../../i18n/night.ts'
  import { summaryOf } from '../../rules/wording.ts'
  import Choice from '../../ui/Choice.svelte'
  import { Request } from '../../ui/request.svelte.ts'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import SendButton from '../../ui/SendButton.svelte'
  import Thumb from '../../ui/Thumb.svelte'

  const { code, open }: { code: string; open: (night: OpenNight) => unknown } = $props()

  /** Several games in one evening need a lower target than one game does. */
  const TARGETS = [1000, 2000, 3000, 4000, 5000, 6000, 8000, 10_000]
  const upTo = (first: number, last: number) =>
    Array.from({ length: last - first + 1 }, (_, at) => first + at)

  const club = new Request((signal) => api('GET /api/clubs/:code', { code, signal }))
  const sets = $derived([
    ...(club.value?.ruleSets ?? []),
    ...PRESET_NAMES.map((preset) => {
      return { id: preset, name: t.rules.presets[preset], preset, rules: PRESETS[preset] }
    }),
  ])

  const numbers = $state({ rounds: 3, tableSize: 4, target: 4000 })
  let dice = $state<'phones' | 'real'>('phones')
  let chosen = $state<string>()
  const set = $derived(sets.find(({ id }) => id === chosen) ?? sets[0])
  const rules = $derived({ ...(set?.rules ?? PRESETS.classic), target: numbers.target })

  function onclick() {
    const { rounds, tableSize } = numbers
    return open({
      rounds,
      tableSize,
      realDice: dice === 'real',
      rules: { ...rules, preset: set?.preset },
    })
  }
</script>

{#snippet choice(field: keyof typeof numbers, options: number[])}
  <label class="field">
    <span class="label">{nightWords.open[field]}</span>
    <select
      class="input"
      onchange={(event) => (numbers[field] = Number(event.currentTarget.value))}
    >
      {#each options as value (value)}
        <option {value} selected={value === numbers[field]}>{locale.format.num(value)}</option>
      {/each}
    </select>
  </label>
{/snippet}

<div>
  <div class="panel stack">
    <h2>{nightWords.open.title}</h2>
    <p class="note">{nightWords.open.why(MAX_NIGHT_PEOPLE)}</p>
    <Choice
      label={nightWords.realDice.dice}
      options={['phones', 'real'] as const}
      chosen={dice}
      nameOf={(option) => nightWords.realDice[option]}
      onchange={(option) => (dice = option)}
    />
    <div class="fields">
      {@render choice('rounds', upTo(1, MAX_NIGHT_ROUNDS))}
      {@render choice('tableSize', upTo(2, MAX_PLAYERS))}
      <label class="field">
        <span class="label">{nightWords.open.rules}</span>
        <select class="input" onchange={(event) => (chosen = event.currentTarget.value)}>
          {#each sets as { id, name } (id)}
            <option value={id} selected={id === set?.id}>{name}</option>
          {/each}
        </select>
      </label>
      {@render choice('target', TARGETS)}
    </div>
    <p class="note">{summaryOf(rules)}</p>
    {#if club.failed}<RequestStatus request={club} />{/if}
  </div>
  <Thumb>
    <SendButton class="button primary big" {onclick}>{nightWords.open.action}</SendButton>
  </Thumb>
</div>

<style>
  h2 {
    font-size: 1.125rem;
  }

  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(8.5rem, 100%), 1fr));
    align-items: end;
    gap: var(--gap);
  }
</style>
