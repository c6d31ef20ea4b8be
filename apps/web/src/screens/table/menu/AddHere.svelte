<script lang="ts">
  import { sheetWords } from '../../../i18n/sheets.ts'
  import { me } from '../../../people/profile.svelte.ts'
  import { Who } from '../../../people/who.svelte.ts'
  import WhoField from '../../../people/WhoField.svelte'
  import { checkNameIsFree } from '../../../session/seat-actions.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import Form from '../../../ui/Form.svelte'
  import Sheet from '../../../ui/Sheet.svelte'

  const { session }: { session: Session } = $props()

  const who = new Who({ another: true })

  async function add() {
    if (!checkNameIsFree(session, who.name)) return
    const sitter = await who.settle()
    if (sitter) await session.closeAfter(session.sit(sitter.name, sitter.person), session.back)
  }
</script>

<Sheet title={sheetWords.seat.addHere} onclose={session.close}>
  <Form action={sheetWords.seat.add} onsubmit={add}>
    <WhoField
      {who}
      label={sheetWords.seat.name}
      except={session.own.map((seat) => me.personAt(seat)?.id)}
    />
  </Form>
</Sheet>
