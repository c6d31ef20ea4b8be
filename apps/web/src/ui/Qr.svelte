<!-- @component A QR code. Its place is kept while the encoder, which is large, is on its way. -->
<script lang="ts">
  import { fetchPart } from '../device/parts.ts'
  import { Request } from './request.svelte.ts'

  const { text, label }: { text: string; label: string } = $props()

  const encoder = new Request(() => fetchPart(() => import('./qr.ts')))
  const code = $derived(encoder.value?.drawQr(text))
</script>

{#if code}
  <svg viewBox="0 0 {code.size} {code.size}" role="img" aria-label={label}>
    <path d={code.path} />
  </svg>
{:else}
  <div><i class="spinner"></i></div>
{/if}

<style>
  div {
    display: grid;
    place-content: center;
    aspect-ratio: 1;
    color: var(--muted);
  }

  svg {
    display: block;
    width: 100%;
    border-radius: 7%;
    background: var(--ivory);
    fill: var(--ink);
    shape-rendering: crispEdges;
    forced-color-adjust: none;
  }
</style>
