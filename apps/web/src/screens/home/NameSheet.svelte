<!-- @component Asks for a shorter name, where a table was started with no name field in the way. -->
<script lang="ts">
  import { t } from '../../i18n/index.ts'
  import WhoField from '../../people/WhoField.svelte'
  import type { NewTable } from '../../session/new-table.svelte.ts'
  import Form from '../../ui/Form.svelte'
  import Sheet from '../../ui/Sheet.svelte'

  const { newTable }: { newTable: NewTable } = $props()

  const action = $derived(newTable.company === 'computer' ? t.home.computer : t.home.start)
</script>

<Sheet title={action} onclose={newTable.giveUp}>
  <Form {action} onsubmit={() => newTable.start(newTable.company)}>
    <WhoField who={newTable.who} />
  </Form>
</Sheet>
