<!-- @component The rule sets that a host can choose from: house rules first, then the presets. -->
<script lang="ts">
  import { PRESET_NAMES, PRESETS } from '@tenk/rules'
  import { t } from '../../../i18n/index.ts'
  import { s } from '../../../i18n/sheets.ts'
  import { differencesOf } from '../../../rules/values.ts'
  import { chooseRules } from '../../../session/choose-rules.ts'
  import {
    HOUSE_RULES_KEPT,
    houseRulesWith,
    sameRules,
    type TableRules,
  } from '../../../session/house-rules.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import SendButton from '../../../ui/SendButton.svelte'
  import Sheet from '../../../ui/Sheet.svelte'

  const { session }: { session: Session } = $props()

  const houses = $derived(houseRulesWith(session.room))
  const isChosen = (choice: TableRules) => sameRules(choice, session.room)
  const choose = (choice: TableRules) =>
    isChosen(choice) || session.closeAfter(chooseRules(session, choice))
</script>

{#snippet option(choice: TableRules, name: string, about: string)}
  <SendButton class="option" aria-pressed={isChosen(choice)} onclick={() => choose(choice)}>
    <strong>{name}</strong>
    <span class="note">{about}</span>
  </SendButton>
{/snippet}

<Sheet title={s.rules.choose} onclose={session.close}>
  <ul class="stack" aria-label={s.rules.choose}>
    {#each houses as house, place (place)}
      <li class={['row', { chosen: isChosen(house) }]}>
        {@render option(house, t.rules.house, differencesOf(house.rules, house.preset))}
        <button class="link" onclick={() => (session.sheet = { name: 'editor', editing: house })}>
          {s.rules.editHouse}
        </button>
      </li>
    {/each}
    {#each PRESET_NAMES as preset (preset)}
      {const choice = $derived({ preset, rules: PRESETS[preset] })}
      <li class={['row', { chosen: isChosen(choice) }]}>
        {@render option(choice, t.rules.presets[preset], s.rules.about[preset])}
      </li>
    {/each}
  </ul>
  {#if houses.length >= HOUSE_RULES_KEPT}
    <p class="note">{s.rules.keptAtMost(HOUSE_RULES_KEPT)}</p>
  {/if}
  {#snippet footer()}
    <button class="button" onclick={() => session.open('editor')}>{s.rules.makeOwn}</button>
  {/snippet}
</Sheet>

<style>
  ul {
    gap: 0.375rem;
  }

  li {
    flex-wrap: wrap;
    justify-content: flex-end;
    gap: 0;
    border: 2px solid transparent;
    border-radius: var(--radius);
    background: var(--panel);
  }

  .chosen {
    border-color: var(--brass);
  }

  li > :global(.option) {
    position: relative;
    display: grid;
    flex: 1 1 10rem;
    padding: 0.625rem 0.75rem;
    border-radius: var(--radius);
    text-align: start;
    overflow-wrap: anywhere;
  }

  .link {
    min-height: 2.75rem;
    padding: 0 0.75rem;
  }
</style>
