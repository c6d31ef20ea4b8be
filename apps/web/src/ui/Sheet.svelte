<!-- @component A modal dialog, open for as long as it is mounted. On a phone it rises from below. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import { untrack, type Snippet } from 'svelte'
  import { t } from '../i18n/index.ts'
  import Announcements from './Announcements.svelte'
  import { confirm } from './question.svelte.ts'
  import { sheets } from './sheets.svelte.ts'
  import { usedPointerLast } from './tap-guard.ts'

  interface Props {
    title: string
    onclose: () => void
    /** Closing would lose what was entered, so the sheet asks first. */
    unsaved?: boolean
    /** Leaves out `sheets.banner`, for a sheet that is itself a question. */
    bare?: boolean
    children: Snippet
    /** Stays in view while the rest scrolls. */
    footer?: Snippet
  }
  const { title, onclose, unsaved = false, bare = false, children, footer }: Props = $props()
  const id = $props.id()

  const onTop = $derived(sheets.open.at(-1)?.id === id)
  let mounted = true

  async function dismiss() {
    if (!unsaved || ((await confirm(t.app.discard)) && mounted)) onclose()
  }

  function open(dialog: HTMLDialogElement) {
    const opener = document.activeElement
    const byPointer = usedPointerLast()
    dialog.showModal()
    dialog.querySelector<HTMLElement>('[data-focus]')?.focus()
    const remove = untrack(() => sheets.add({ id, dismiss }))
    return () => {
      mounted = false
      remove()
      if (!(opener instanceof HTMLElement)) return
      opener.focus()
      // Tab goes on from the button that was tapped, but Enter plays and does not press it again.
      if (byPointer && !opener.closest('dialog')) opener.blur()
    }
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== 'Escape' || event.isComposing || !onTop) return
    event.preventDefault()
    if (!event.repeat) void dismiss()
  }

  /** Android's Back closes a dialog by itself, and cannot always be stopped. */
  function closedByBrowser({ currentTarget }: { currentTarget: HTMLDialogElement }) {
    if (unsaved) currentTarget.showModal()
    void dismiss()
  }

  /** A drag that selects text and ends above the sheet is no tap on the backdrop. */
  let pressed: EventTarget | null = null
</script>

<dialog
  {@attach open}
  aria-labelledby={id}
  {onkeydown}
  onclose={closedByBrowser}
  onpointerdown={(event) => (pressed = event.target)}
  onclick={({ target, currentTarget }) =>
    target === currentTarget && pressed === target && dismiss()}
>
  <div class="head row">
    <h2 class="grow" {id}>{title}</h2>
    <button class="button small" aria-label={t.app.close} onclick={dismiss}>
      <X />
    </button>
  </div>
  {#if onTop && !bare}<div class="banner stack">{@render sheets.banner?.()}</div>{/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div class="body stack" tabindex="0">{@render children()}</div>
  {#if footer}<div class="foot stack">{@render footer()}</div>{/if}
  {#if onTop}<Announcements />{/if}
</dialog>

<style>
  dialog {
    /* What floats stays below the title and the button that closes. */
    --header: 4rem;
    --side: min(0.875rem, 4.4vw);
    display: flex;
    flex-direction: column;
    width: 30rem;
    max-width: 100%;
    max-height: calc(100% - 24px);
    margin: auto auto 0;
    padding: 0 0 env(safe-area-inset-bottom);
    border: 1px solid var(--raised);
    border-radius: 1.5rem 1.5rem 0 0;
    background: var(--ground);
    color: inherit;
    animation: rise 180ms ease-out;
  }

  dialog::backdrop {
    background: #000a;
  }

  .head {
    padding: var(--side) var(--side) 0.5rem calc(var(--side) + 0.25rem);
  }

  h2 {
    font-size: min(1.25rem, 8vw);
  }

  .banner:not(:empty) {
    padding: 0 var(--side) 0.375rem;
  }

  .body {
    position: relative;
    padding: 0.375rem var(--side) var(--side);
    overflow-y: auto;
    overscroll-behavior: contain;
    outline-offset: -3px;
  }

  .foot {
    padding: 0.5rem var(--side) var(--side);
  }

  /* With large text there is no room for parts that stay put, so the sheet scrolls as a whole. */
  @media (max-height: 21em) {
    dialog {
      overflow-y: auto;
    }

    .body {
      flex: none;
      overflow: visible;
    }

    .foot {
      position: sticky;
      bottom: 0;
      background: inherit;
    }
  }

  @media (min-width: 560px) {
    dialog {
      margin: auto;
      border-radius: 1.5rem;
    }
  }

  @keyframes rise {
    from {
      transform: translateY(2rem);
    }
  }
</style>
