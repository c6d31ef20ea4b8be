<!-- @component Lets the host choose this table's rules. -->
<script lang="ts">
  import { rulesChoiceOf } from '@tenk/rules'
  import { sheetWords } from '../../../i18n/sheets.ts'
  import Picker from '../../../rules/choosing/Picker.svelte'
  import { withKeptName } from '../../../rules/house-rules.ts'
  import type { TableRules } from '../../../rules/table-rules.ts'
  import type { Session } from '../../../session/session.svelte.ts'

  const { session }: { session: Session } = $props()

  function use({ rules, preset }: TableRules) {
    const saved = session.send({ type: 'setRules', rules: rulesChoiceOf(rules, preset) })
    void session.closeAfter(saved)
    return saved
  }
</script>

<Picker
  title={sheetWords.rules.choose}
  current={withKeptName(session.room)}
  {use}
  onclose={session.close}
/>
