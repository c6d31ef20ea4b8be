<script lang="ts">
  import type { Snippet } from 'svelte'
  import ShakeSwitch from '../../../board/throw/ShakeSwitch.svelte'
  import { settings } from '../../../device/settings.svelte.ts'
  import { t } from '../../../i18n/index.ts'
  import { sheetWords } from '../../../i18n/sheets.ts'
  import LanguageSelect from '../../../ui/LanguageSelect.svelte'
  import Switch from '../../../ui/Switch.svelte'

  interface Props {
    /** What the table has. Strangers have reactions alone. */
    chat: boolean
    reactions: boolean
    children?: Snippet
  }
  const { chat, reactions, children }: Props = $props()

  const switches = $derived([
    { label: sheetWords.menu.sound, setting: settings.sound },
    ...(chat ? [{ label: sheetWords.chat.show, setting: settings.chat }] : []),
    ...(reactions ? [{ label: sheetWords.chat.showReactions, setting: settings.reactions }] : []),
    { label: sheetWords.keys.brief, setting: settings.brief },
  ])
</script>

<section class="panel">
  <h3 class="label">{sheetWords.menu.device}</h3>
  {#each switches as { label, setting } (setting)}
    <Switch {label} checked={setting.value} onchange={(on) => (setting.value = on)} />
  {/each}
  <ShakeSwitch />
  <div class="row">
    <span>{t.app.language}</span>
    <LanguageSelect />
  </div>
  {@render children?.()}
</section>

<style>
  .row {
    flex-wrap: wrap;
    margin-block: 0.25rem;
    justify-content: space-between;
    font-weight: 600;
  }
</style>
