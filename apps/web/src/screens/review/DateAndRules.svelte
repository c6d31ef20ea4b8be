<!-- @component When a game was played, and by which rules. An older record may have no date. -->
<script lang="ts">
  import { presetOf, type GameRecord } from '@tenk/rules'
  import { locale, t } from '../../i18n/index.ts'
  import { summaryOf, titleOf } from '../../rules/wording.ts'

  const { record }: { record: GameRecord } = $props()

  const { rules } = $derived(record)
  const preset = $derived(record.preset ?? presetOf(rules))
  const when = $derived(record.endedAt ?? record.startedAt)
  /** The browser's own region decides the order of day and month. */
  const region = $derived(
    navigator.languages.find((tag) => tag.split('-')[0] === locale.language) ?? locale.language,
  )
</script>

<div>
  {#if when}
    <time datetime={when}>
      {new Date(when).toLocaleString(region, { dateStyle: 'full', timeStyle: 'short' })}
    </time>
  {/if}
  <p class="note">{preset ? titleOf(rules, preset) : t.rules.house} · {summaryOf(rules)}</p>
</div>

<style>
  div {
    margin-top: -0.5rem;
    padding-inline: 0.25rem;
  }
</style>
