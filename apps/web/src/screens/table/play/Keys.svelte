<script lang="ts">
  import { settings } from '../../../device/settings.svelte.ts'
  import { t } from '../../../i18n/index.ts'
  import { sheetWords } from '../../../i18n/sheets.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import Card from '../../../ui/Card.svelte'
  import Sheet from '../../../ui/Sheet.svelte'
  import Switch from '../../../ui/Switch.svelte'

  const { session }: { session: Session } = $props()

  type Row = [keys: string[], meaning: string]

  const offers: Row[] = $derived(
    session.room.rules.takeOver ? [[['T'], sheetWords.keys.takeOver]] : [],
  )
  const rows: Row[] = $derived([
    [['←', '→'], sheetWords.keys.point],
    [['↑'], sheetWords.keys[session.room.preset === 'tenk' ? 'tenkHold' : 'keep']],
    [['↓'], sheetWords.keys.release],
    [[sheetWords.keys.enter], sheetWords.keys.confirm],
    [['1–6'], sheetWords.keys.toggle],
    [['A'], t.table.keepAll],
    [['R'], sheetWords.keys.roll],
    [['B', 'S'], sheetWords.keys.bank],
    ...offers,
    [['D'], t.table.say],
    [['K'], t.table.listKeeps],
    [[sheetWords.keys.backspace], sheetWords.keys.quit],
    [['?'], sheetWords.keys.list],
  ])
</script>

<Sheet title={sheetWords.menu.keys} onclose={session.close}>
  <dl class="panel">
    {#each rows as [keys, meaning] (meaning)}
      <dt>
        {#each keys as key (key)}<kbd>{key}</kbd>{/each}
      </dt>
      <dd>{meaning}</dd>
    {/each}
  </dl>
  <p class="note">{sheetWords.keys.browse}</p>
  <Card>
    <Switch
      label={sheetWords.keys.letters}
      checked={settings.letterKeys.value}
      onchange={(on) => (settings.letterKeys.value = on)}
    />
    <Switch
      label={sheetWords.keys.brief}
      checked={settings.brief.value}
      onchange={(on) => (settings.brief.value = on)}
    />
  </Card>
</Sheet>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 0.5rem 0.75rem;
    font-size: 0.9375rem;
    line-height: 1.2;
  }

  dt {
    display: flex;
    gap: 0.25rem;
  }

  kbd {
    min-width: 2em;
    padding: 0.3em 0.5em;
    border-radius: 0.45em;
    background: var(--raised);
    box-shadow: 0 2px 0 var(--line);
    font: inherit;
    font-size: 0.8125rem;
    font-weight: 700;
    text-align: center;
  }
</style>
