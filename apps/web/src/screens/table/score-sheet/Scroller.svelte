<!-- @component
The sheet's frame. It keeps to the latest turn unless the reader has scrolled up, and says when
there are more columns to either side.
-->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right'
  import type { Snippet } from 'svelte'
  import { sheetWords } from '../../../i18n/sheets.ts'

  const { label, children }: { label: string; children: Snippet } = $props()

  /** Zoom leaves scroll positions a fraction short of the edge. */
  const SLACK_PX = 4

  let box: HTMLElement
  let atLatest = true
  let top = 0
  let more = $state({ before: false, after: false })

  function measure() {
    const { scrollTop, scrollLeft, scrollWidth, scrollHeight, clientWidth, clientHeight } = box
    // Rows that arrive leave the end behind too, but only the reader moves the sheet up.
    if (scrollTop + clientHeight > scrollHeight - SLACK_PX) atLatest = true
    else if (scrollTop < top) atLatest = false
    top = scrollTop
    more = {
      before: scrollLeft > SLACK_PX,
      after: scrollLeft + clientWidth < scrollWidth - SLACK_PX,
    }
  }

  function keepToLatest(element: HTMLElement) {
    const observer = new ResizeObserver(() => {
      if (atLatest) element.scrollTop = element.scrollHeight
      // The hint changes the frame's size, which an observer may not do while it reports.
      requestAnimationFrame(() => element.isConnected && measure())
    })
    for (const each of [element, ...element.children]) observer.observe(each)
    return () => observer.disconnect()
  }

  const slide = (way: number) => box.scrollBy({ left: 0.6 * way * box.clientWidth })
</script>

<div class="frame">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div
    class="paper scrolls"
    role="group"
    aria-label={label}
    tabindex="0"
    onscroll={measure}
    bind:this={box}
    {@attach keepToLatest}
  >
    {@render children()}
  </div>
  {#if more.before || more.after}
    <div class="row hint">
      <button
        class="button small before"
        aria-label={sheetWords.scoreSheet.before}
        aria-disabled={!more.before}
        onclick={() => slide(-1)}
      >
        <ChevronRight />
      </button>
      <span class="note grow">{sheetWords.scoreSheet.more}</span>
      <button
        class="button small"
        aria-label={sheetWords.scoreSheet.after}
        aria-disabled={!more.after}
        onclick={() => slide(1)}
      >
        <ChevronRight />
      </button>
    </div>
  {/if}
</div>

<style>
  .frame {
    display: flex;
    flex-direction: column;
    gap: 0.375rem;
    min-width: 0;
    min-height: 0;
  }

  /* Room for the names, a round and the totals, however little its parent has. */
  .paper {
    min-height: 7.5rem;
    overflow-anchor: none;
    border-radius: 0.75rem;
    background: var(--ivory);
    color: var(--ink);
    outline-color: var(--felt);
    scrollbar-color: var(--line) transparent;
  }

  .hint {
    text-align: center;
    overflow-wrap: anywhere;
  }

  .before :global(svg) {
    transform: scaleX(-1);
  }
</style>
