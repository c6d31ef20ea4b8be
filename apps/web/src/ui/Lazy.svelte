<!-- @component Fetches a component, and its messages in the device's language, on first use. -->
<script lang="ts" generics="Props extends Record<string, unknown>">
  import type { Component } from 'svelte'
  import { locale, t } from '../i18n/index.ts'

  interface Own {
    load: () => Promise<{ default: Component<Props> }>
    props: Props
  }
  const { load, props }: Own = $props()

  async function fetchComponent() {
    const module = await load()
    await locale.ready()
    return module.default
  }
</script>

{#await fetchComponent() then Loaded}
  <Loaded {...props} />
{:catch}
  <!-- Browsers remember a failed import, so only a reload can try again. -->
  <p class="panel row" role="alert">
    <span class="grow">{t.app.loadFailed}</span>
    <button class="button small" onclick={() => location.reload()}>{t.app.reload}</button>
  </p>
{/await}
