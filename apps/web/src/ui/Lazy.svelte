<!-- @component Fetches a component, and its messages in the device's language, on first use. -->
<script lang="ts" generics="Props extends Record<string, unknown>">
  import type { Component } from 'svelte'
  import { locale } from '../i18n/index.ts'
  import { fetchPart } from '../device/parts.ts'
  import PartStatus from './PartStatus.svelte'
  import { Request } from './request.svelte.ts'

  interface Own {
    load: () => Promise<{ default: Component<Props> }>
    props: Props
    /** Says nothing while it waits or fails, for a part that nobody has asked for. */
    quiet?: boolean
    /** Gives up on a sheet that has not come. */
    onclose?: () => void
  }
  const { load, props, quiet = false, onclose }: Own = $props()

  async function loadWithMessages() {
    const module = await load()
    await locale.ready()
    return module
  }

  const part = new Request(() => fetchPart(loadWithMessages), { key: () => load })
</script>

{#if part.value}
  <part.value.default {...props} />
{:else if !quiet}
  <PartStatus request={part} {onclose} />
{/if}
