<!-- @component Lets an organiser make a member who has no device. -->
<script lang="ts">
  import { tidyText } from '@tenk/rules'
  import { api } from '../device/api.ts'
  import { Action } from '../ui/action.svelte.ts'
  import Form from '../ui/Form.svelte'
  import NameField from '../ui/NameField.svelte'
  import Sheet from '../ui/Sheet.svelte'
  import { clubWords, explainForClub } from './words/index.ts'

  interface Props {
    code: string
    onadded: (member: string, name: string) => unknown
    onclose: () => void
  }
  const { code, onadded, onclose }: Props = $props()

  const action = new Action('shown')
  let name = $state('')

  async function add() {
    const body = { name: tidyText(name), byName: true }
    const send = () => api('POST /api/clubs/:code/members', { code, body })
    if (await action.run(send, ({ id }) => onadded(id, body.name))) onclose()
  }
</script>

<Sheet title={clubWords.byName.add} {onclose}>
  <p class="note">{clubWords.byName.why}</p>
  <Form action={clubWords.byName.action} onsubmit={add}>
    <NameField label={clubWords.members.name} bind:value={name} />
    {#if action.failed}<p class="note fault" role="alert">{explainForClub(action.failed)}</p>{/if}
  </Form>
</Sheet>
