<!-- @component Makes or edits house rules. Nothing changes until they are saved. -->
<script lang="ts">
  import { fitsIn, tidyText } from '@tenk/rules'
  import { untrack } from 'svelte'
  import { t } from '../../i18n/index.ts'
  import { sheetWords } from '../../i18n/sheets.ts'
  import { confirm } from '../../ui/question.svelte.ts'
  import SendButton from '../../ui/SendButton.svelte'
  import Sheet from '../../ui/Sheet.svelte'
  import GameLength from '../GameLength.svelte'
  import {
    MAX_RULES_NAME,
    sameRules,
    withoutUnusedFields,
    type TableRules,
  } from '../table-rules.ts'
  import Editor from './Editor.svelte'

  interface Props {
    start: TableRules
    onsave: (choice: TableRules) => Promise<void>
    /** Absent for rules that are new or in use. */
    onforget?: () => void
    onclose: () => void
  }
  const props: Props = $props()
  const start = untrack(() => props.start)

  let rules = $state.raw(start.rules)
  let typedName = $state(start.name ?? '')
  let form = $state<HTMLFormElement>()
  /** Something typed may not be usable, and is then not in `rules`. */
  let mistyped = $state(false)

  const name = $derived(tidyText(typedName) || undefined)
  const nameFault = $derived(
    fitsIn(name ?? '', MAX_RULES_NAME) ? '' : sheetWords.rules.nameTooLong(MAX_RULES_NAME),
  )
  const choice = $derived({ preset: start.preset, rules, name })
  const firstFault = () => form?.querySelector<HTMLElement>('input:invalid')

  async function save() {
    if (form?.checkValidity()) return props.onsave({ ...choice, rules: withoutUnusedFields(rules) })
    const fault = firstFault()
    fault?.closest('details')?.setAttribute('open', '')
    fault?.focus({ preventScroll: true })
    fault?.scrollIntoView({ block: 'center' })
  }

  async function forget() {
    if (await confirm(sheetWords.rules.forget)) props.onforget?.()
  }
</script>

<Sheet
  title={t.rules.house}
  unsaved={mistyped || name !== start.name || !sameRules(start, choice)}
  onclose={props.onclose}
>
  <form
    class="stack"
    novalidate
    bind:this={form}
    onfocusout={() => (mistyped = Boolean(firstFault()))}
    oninput={() => (mistyped = true)}
    onsubmit={(event) => event.preventDefault()}
  >
    <div class="panel field">
      <label class="field">
        <span class="label">{sheetWords.rules.name}</span>
        <input
          class="input"
          dir="auto"
          autocomplete="off"
          aria-invalid={nameFault !== ''}
          bind:value={typedName}
          {@attach (input) => input.setCustomValidity(nameFault)}
        />
      </label>
      {#if nameFault}<p class="note fault" role="alert">{nameFault}</p>{/if}
      <p class="note">{sheetWords.rules.basedOn(t.rules.presets[start.preset])}</p>
    </div>
    <Editor preset={start.preset} bind:rules />
  </form>
  {#if props.onforget}
    <button class="button danger" onclick={forget}>{sheetWords.rules.forget.yes}</button>
  {/if}
  {#snippet footer()}
    <p class="note length" role="status"><GameLength {rules} /></p>
    <SendButton class="button primary" onclick={save}>{sheetWords.rules.save}</SendButton>
  {/snippet}
</Sheet>

<style>
  .length {
    min-height: 1.2em;
    font-size: min(0.875rem, 6vw);
    line-height: 1.2;
    text-align: center;
  }
</style>
