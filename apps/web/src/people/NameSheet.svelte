<!-- @component Asks who is playing: for a first name, a new one, or another of this device's people. -->
<script lang="ts">
  import { settings } from '../device/settings.svelte.ts'
  import { t } from '../i18n/index.ts'
  import Form from '../ui/Form.svelte'
  import Sheet from '../ui/Sheet.svelte'
  import { switchTo, Who } from './who.svelte.ts'
  import WhoField from './WhoField.svelte'

  interface Props {
    action: string
    ondone: () => unknown
    onclose: () => void
  }
  const { action, ondone, onclose }: Props = $props()

  const who = new Who()

  async function onsubmit() {
    if (await who.settle()) ondone()
  }

  /** What was typed and not sent must not turn up in the next name field. */
  function giveUp() {
    switchTo({ id: settings.person.value, name: settings.name.value })
    onclose()
  }
</script>

<Sheet title={t.who.playing} onclose={giveUp}>
  <Form {action} {onsubmit}><WhoField {who} /></Form>
</Sheet>
