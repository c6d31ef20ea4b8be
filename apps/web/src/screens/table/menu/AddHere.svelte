<script lang="ts">
  import { s } from '../../../i18n/sheets.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import Form from '../../../ui/Form.svelte'
  import NameField from '../../../ui/NameField.svelte'
  import Sheet from '../../../ui/Sheet.svelte'

  const { session }: { session: Session } = $props()

  let name = $state('')

  const add = () => session.closeAfter(session.sit(name), session.back)
</script>

<Sheet title={s.seat.addHere} onclose={session.close}>
  <Form action={s.seat.add} onsubmit={add}>
    <NameField label={s.seat.name} bind:value={name} />
  </Form>
</Sheet>
