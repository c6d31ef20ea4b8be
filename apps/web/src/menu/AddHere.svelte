<script lang="ts">
  import { t } from '../i18n/index.ts'
  import type { Table } from '../room/table.svelte.ts'
  import Form from '../ui/Form.svelte'
  import NameField from '../ui/NameField.svelte'
  import Sheet from '../ui/Sheet.svelte'

  const { table }: { table: Table } = $props()

  let name = $state('')

  async function add() {
    if (await table.sit(name)) table.back()
  }
</script>

<Sheet title={t.seat.addHere} onclose={table.close}>
  <Form action={t.seat.add} onsubmit={add}>
    <NameField label={t.seat.name} bind:value={name} />
  </Form>
</Sheet>
