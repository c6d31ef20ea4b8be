<!-- @component Lets the host choose this table's rules. -->
<script lang="ts">
  import { sheetWords } from '../../../i18n/sheets.ts'
  import Picker from '../../../rules/choosing/Picker.svelte'
  import { withKeptName } from '../../../rules/house-rules.ts'
  import type { TableRules } from '../../../rules/table-rules.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import { expectedPlayers, setRules } from './next-game.ts'

  const { session }: { session: Session } = $props()

  function use(choice: TableRules) {
    const saved = setRules(session, choice)
    void session.closeAfter(saved)
    return saved
  }
</script>

<Picker
  title={sheetWords.rules.choose}
  current={withKeptName(session.room)}
  {use}
  players={expectedPlayers(session)}
  onclose={session.close}
/>
