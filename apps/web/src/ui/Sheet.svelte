<!-- @component A modal dialog, open for as long as it is mounted. On a phone it rises from below. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte'
  import { t } from '../i18n/index.ts'
  import Icon from './Icon.svelte'
  import Announcements from './Announcements.svelte'
  import { announcer } from './announcer.svelte.ts'

  interface Props {
    title: string
    onclose: () => void
    children: Snippet
    /** Stays in view while the rest scrolls. */
    footer?: Snippet
  }
  const { title, onclose, children, footer }: Props = $props()
  const id = $props.id()

  function open(dialog: HTMLDialogElement) {
    const opener = document.activeElement
    dialog.showModal()
    dialog.querySelector<HTMLElement>('[data-focus]')?.focus()
    untrack(() => (announcer.sheets = [...announcer.sheets, id]))
    return () => {
      announcer.sheets = announcer.sheets.filter((each) => each !== id)
      if (opener instanceof HTMLElement) opener.focus()
    }
  }
</script>

<dialog
  {@attach open}
  aria-labelledby={id}
  {onclose}
  onclick={(event) => event.target === event.currentTarget && onclose()}
>
  <div class="head row">
    <h2 class="grow" {id}>{title}</h2>
    <button class="button small" aria-label={t.app.close} onclick={onclose}>
      <Icon name="close" />
    </button>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div class="body stack" tabindex="0">{@render children()}</div>
  {#if footer}<div class="foot stack">{@render footer()}</div>{/if}
  {#if announcer.sheets.at(-1) === id}<Announcements />{/if}
</dialog>

<style>
  dialog {
    display: flex;
    flex-direction: column;
    width: 30rem;
    max-width: 100%;
    max-height: calc(100% - 1.5rem);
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
    padding: 0.875rem 0.875rem 0.5rem 1.125rem;
  }

  h2 {
    font-size: 1.25rem;
  }

  .body {
    position: relative;
    padding: 0.375rem 0.875rem 0.875rem;
    overflow-y: auto;
    overscroll-behavior: contain;
    outline-offset: -3px;
  }

  .foot {
    padding: 0.5rem 0.875rem 0.875rem;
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
