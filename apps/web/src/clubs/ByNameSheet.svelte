<!-- @component Lets an organiser make a member who has no device. -->
<script lang="ts">
  import { tidyText } from '@tenk/rules'
  import { api } from '../device/api.ts'
  import { Action } from '../ui/action.svelte.ts'
  import { announcer } from '../ui/announcer.svelte.ts'
  import Form from '../ui/Form.svelte'
  import NameField from '../ui/NameField.svelte'
  import Sheet from '../ui/Sheet.svelte'
  import { isolate } from '../ui/shown-name.ts'
  import { clubWords, explainForClub } from './words/index.ts'

  interface Props {
    code: string
    onadded: (member: string, name: string) => unknown
    onclose: () => void
    /** It stays open for the next name. */
    many?: boolean
  }
  const { code, onadded, onclose, many = false }: Props = $props()

  const action = new Action('shown')
  let name = $state('')

  async function add() {
    const body = { name: tidyText(name), byName: true }
    const send = () => api('POST /api/clubs/:code/members', { code, body })
    if (!(await action.run(send, ({ id }) => onadded(id, body.name)))) return
    if (!many) return onclose()
    announcer.show(clubWords.byName.added(isolate(body.name)))
    // The next name may be half typed by now.
    if (tidyText(name) === body.name) name = ''
  }
</script>

<Sheet title={clubWords.byName.add} {onclose}>
  <p class="note">{clubWords.byName.why}</p>
  <Form action={clubWords.byName.action} onsubmit={add}>
    <NameField label={clubWords.members.name} bind:value={name} />
    {#if action.failed}<p class="note fault" role="alert">{explainForClub(action.failed)}</p>{/if}
  </Form>
</Sheet>
