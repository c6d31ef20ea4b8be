<!-- @component Every rule set, for playing alone. A choice leads back to the ladder. -->
<script lang="ts">
  import { sheetWords } from '../../i18n/sheets.ts'
  import Picker from '../../rules/choosing/Picker.svelte'
  import type { TableRules } from '../../rules/table-rules.ts'

  interface Props {
    current: TableRules
    onchoose: (choice: TableRules) => void
    onclose: () => void
  }
  const { current, onchoose, onclose }: Props = $props()

  function use(choice: TableRules) {
    onchoose(choice)
    onclose()
    return true
  }
</script>

<Picker title={sheetWords.rules.choose} forTable={false} {current} {use} {onclose} />
