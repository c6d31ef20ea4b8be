<!-- @component Fetches a component, and its messages in the device's language, on first use. -->
<script lang="ts" module>
  import type { Component } from 'svelte'
  import { fetchPart } from '../device/parts.ts'
  import { locale } from '../i18n/index.ts'

  /** What each way to load has given. It is drawn at once, with no empty frame before it. */
  const loaded = new WeakMap<object, unknown>()

  /** Has a part ready for a `Lazy` that is given the very same `load`. */
  export function preload<Part>(load: () => Promise<Part>) {
    return fetchPart(async () => {
      const module = await load()
      await locale.ready()
      loaded.set(load, module)
      return module
    })
  }
</script>

<script lang="ts" generics="Props extends Record<string, unknown>">
  import { whenDrawn } from './drawn.ts'
  import PartStatus from './PartStatus.svelte'
  import { Request } from './request.svelte.ts'

  interface Own {
    load: () => Promise<{ default: Component<Props> }>
    props: Props
    /** Lets the page be drawn first, and says nothing while it waits or fails, for a part that nobody has asked for. */
    quiet?: boolean
    /** Gives up on a sheet that has not come. */
    onclose?: () => void
  }
  const { load, props, quiet = false, onclose }: Own = $props()

  const part = new Request(() => (quiet ? whenDrawn().then(() => preload(load)) : preload(load)), {
    key: () => load,
  })
  const Part = $derived((part.value ?? (loaded.get(load) as typeof part.value))?.default)
</script>

{#if Part}
  <Part {...props} />
{:else if !quiet}
  <PartStatus request={part} {onclose} />
{/if}
