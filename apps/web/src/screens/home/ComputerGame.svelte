<!-- @component Says what "Play the computer" will start, and opens the way to change it. -->
<script lang="ts">
  import { t } from '../../i18n/index.ts'
  import { nextRules } from '../../rules/house-rules.ts'
  import { titleOf } from '../../rules/wording.ts'
  import { computerLevel, type NewTable } from '../../session/new-table.svelte.ts'
  import Lazy from '../../ui/Lazy.svelte'

  const { newTable }: { newTable: NewTable } = $props()

  const read = () => ({ level: computerLevel(), ...nextRules() })
  let game = $state.raw(read())
  let changing = $state(false)
  const loadSheet = () => import('./ComputerSheet.svelte')

  function onclose() {
    changing = false
    game = read()
  }
</script>

<button class="link" type="button" aria-haspopup="dialog" onclick={() => (changing = true)}>
  {t.seat.levels[game.level]} · <bdi>{game.name ?? titleOf(game.rules, game.preset)}</bdi>
</button>
{#if changing}<Lazy load={loadSheet} props={{ newTable, onclose }} {onclose} />{/if}

<style>
  button {
    padding: 0.25rem;
    line-height: 1.25;
    text-align: start;
    overflow-wrap: anywhere;
  }
</style>
