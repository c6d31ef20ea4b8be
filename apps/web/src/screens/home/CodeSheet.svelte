<script lang="ts">
  import { router } from '../../device/router.svelte.ts'
  import { pathOfTyped } from '../../device/typed-path.ts'
  import { t } from '../../i18n/index.ts'
  import Form from '../../ui/Form.svelte'
  import Sheet from '../../ui/Sheet.svelte'

  const { onclose }: { onclose: () => void } = $props()

  let typed = $state('')
  let refused = $state<string | null>(null)

  function go() {
    const path = pathOfTyped(typed)
    if (!path) return (refused = typed)
    onclose()
    return router.go(path)
  }
</script>

<Sheet title={t.home.enterCode} {onclose}>
  <Form action={t.home.go} onsubmit={go}>
    <label class="field">
      <span class="label">{t.home.code}</span>
      <input
        class="input"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck="false"
        enterkeyhint="go"
        data-focus
        aria-invalid={refused === typed}
        bind:value={typed}
      />
    </label>
    {#if refused === typed}<p class="note fault" role="alert">{t.home.badCode}</p>{/if}
  </Form>
</Sheet>
