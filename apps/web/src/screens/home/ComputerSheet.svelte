<!-- @component The level and the rules for a game against the computer. Each choice is kept at once. -->
<script lang="ts">
  import { BOT_LEVELS, type BotLevel } from '@tenk/rules'
  import { save } from '../../device/storage.ts'
  import { t } from '../../i18n/index.ts'
  import { sheetWords } from '../../i18n/sheets.ts'
  import Picker from '../../rules/choosing/Picker.svelte'
  import { nextRules } from '../../rules/house-rules.ts'
  import type { TableRules } from '../../rules/table-rules.ts'
  import { computerLevel, type NewTable } from '../../session/new-table.svelte.ts'
  import Choice from '../../ui/Choice.svelte'

  const { newTable, onclose }: { newTable: NewTable; onclose: () => void } = $props()

  let level = $state(computerLevel())
  let current = $state.raw(nextRules())

  function setLevel(chosen: BotLevel) {
    level = chosen
    save('level', chosen)
  }

  function use(choice: TableRules) {
    current = choice
    return true
  }

  /** The home page's own button shows the wait, and whatever goes wrong. */
  function play() {
    void newTable.start('computer')
    onclose()
  }
</script>

<Picker title={t.home.computer} {current} {use} {onclose}>
  <div class="panel field">
    <Choice
      label={sheetWords.seat.level}
      options={BOT_LEVELS}
      chosen={level}
      nameOf={(each) => t.seat.levels[each]}
      onchange={setLevel}
    />
    <p class="note">{sheetWords.seat.levelHints[level]}</p>
  </div>
  {#snippet next()}<button class="button primary" onclick={play}>
      {t.home.computer}
    </button>{/snippet}
</Picker>
