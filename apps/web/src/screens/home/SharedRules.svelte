<!-- @component The rules that a link brings. It starts no table unasked, since previews open links too. -->
<script lang="ts">
  import { changedFields } from '@tenk/rules'
  import { router } from '../../device/router.svelte.ts'
  import { sheetWords } from '../../i18n/sheets.ts'
  import { Who } from '../../people/who.svelte.ts'
  import WhoField from '../../people/WhoField.svelte'
  import Differences from '../../rules/Differences.svelte'
  import { useForNextTable, withKeptName } from '../../rules/house-rules.ts'
  import { rulesInHash } from '../../rules/link.ts'
  import type { TableRules } from '../../rules/table-rules.ts'
  import { summaryOf, titleOf } from '../../rules/wording.ts'
  import type { NewTable } from '../../session/new-table.svelte.ts'
  import Form from '../../ui/Form.svelte'
  import Lazy from '../../ui/Lazy.svelte'
  import Sheet from '../../ui/Sheet.svelte'

  const { newTable }: { newTable: NewTable } = $props()

  const who = new Who()
  const found = $derived(rulesInHash(router.hash))
  const onclose = () => router.dropHash()
  const loadLength = () => import('../../rules/GameLength.svelte')

  async function start(choice: TableRules) {
    if (!(await who.settle())) return
    // Rules that this device has already keep the name that it gave them.
    useForNextTable({ ...choice, ...withKeptName(choice) })
    // Back from the table must not offer to start another.
    onclose()
    await newTable.proceed()
  }
</script>

{#if found.ok}
  {const choice = $derived(found.choice)}
  {const { rules, preset, name } = $derived(choice)}
  <Sheet title={name ?? titleOf(rules, preset)} {onclose}>
    <div class="panel stack">
      <p>{summaryOf(rules)}</p>
      {#if changedFields(rules, preset).length > 0}<Differences {rules} {preset} />{/if}
      <p class="note length"><Lazy load={loadLength} props={{ rules }} quiet /></p>
    </div>
    <Form action={sheetWords.rules.link.start} onsubmit={() => start(choice)}>
      <WhoField {who} focus={false} />
    </Form>
  </Sheet>
{:else}
  <Sheet title={sheetWords.rules.link.unusable} {onclose}>
    <p>
      {found.fault === 'value'
        ? sheetWords.rules.link.value(sheetWords.rules.fields[found.field])
        : sheetWords.rules.link[found.fault]}
    </p>
  </Sheet>
{/if}

<style>
  .length {
    min-height: 1.35em;
  }
</style>
