<script lang="ts">
  import { s } from '../i18n/sheets.ts'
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

<Sheet title={s.seat.addHere} onclose={table.close}>
  <Form action={s.seat.add} onsubmit={add}>
    <NameField label={s.seat.name} bind:value={name} />
  </Form>
</Sheet>
