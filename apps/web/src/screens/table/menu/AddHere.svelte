<script lang="ts">
  import { sheetWords } from '../../../i18n/sheets.ts'
  import { rememberPerson } from '../../../people/remember.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import Form from '../../../ui/Form.svelte'
  import NameField from '../../../ui/NameField.svelte'
  import Sheet from '../../../ui/Sheet.svelte'
  import OwnPeople from '../seating/OwnPeople.svelte'

  const { session }: { session: Session } = $props()

  let name = $state('')

  async function sit(typed: string) {
    const saved = await session.sit(typed)
    if (saved) rememberPerson(typed)
    return saved
  }
  const add = () => session.closeAfter(sit(name), session.back)
</script>

<Sheet title={sheetWords.seat.addHere} onclose={session.close}>
  <OwnPeople {session} leave={session.back} />
  <Form action={sheetWords.seat.add} onsubmit={add}>
    <NameField label={sheetWords.seat.name} bind:value={name} />
  </Form>
</Sheet>
