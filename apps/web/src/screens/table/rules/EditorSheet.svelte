<!-- @component Makes or edits house rules. Nothing changes for the table until they are saved. -->
<script lang="ts">
  import { PRESETS } from '@tenk/rules'
  import { untrack } from 'svelte'
  import { t } from '../../../i18n/index.ts'
  import { s } from '../../../i18n/sheets.ts'
  import Editor from '../../../rules/Editor.svelte'
  import { chooseRules } from '../../../session/choose-rules.ts'
  import { sameRules, type TableRules } from '../../../session/house-rules.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import SendButton from '../../../ui/SendButton.svelte'
  import Sheet from '../../../ui/Sheet.svelte'

  /** Without `editing`, new house rules start from the table's preset. */
  const props: { session: Session; editing?: TableRules } = $props()
  const { session, editing } = untrack(() => ({ ...props }))

  const { preset } = editing ?? session.room
  const start = editing ?? { preset, rules: PRESETS[preset] }
  let rules = $state.raw(start.rules)
  let form = $state<HTMLFormElement>()
  /** Something typed cannot be used, so it is not in `rules`. */
  let mistyped = $state(false)

  const firstFault = () => form?.querySelector<HTMLElement>('input:invalid')

  async function save() {
    if (form?.checkValidity()) {
      return session.closeAfter(chooseRules(session, { preset, rules }, editing))
    }
    firstFault()?.focus({ preventScroll: true })
    firstFault()?.scrollIntoView({ block: 'center' })
  }
</script>

<Sheet
  title={t.rules.house}
  unsaved={mistyped || !sameRules(start, { preset, rules })}
  onclose={session.close}
>
  <p class="note">{s.rules.basedOn(t.rules.presets[preset])}</p>
  <form
    class="stack"
    novalidate
    bind:this={form}
    onfocusout={() => (mistyped = Boolean(firstFault()))}
    oninput={() => (mistyped = true)}
    onsubmit={(event) => event.preventDefault()}
  >
    <Editor {preset} bind:rules />
  </form>
  {#snippet footer()}
    <SendButton class="button primary" onclick={save}>{s.rules.save}</SendButton>
  {/snippet}
</Sheet>
