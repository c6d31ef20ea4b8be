<!-- @component The ways to bring others to the table, or the word that it is locked. -->
<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock'
  import { isLocalOnly } from '../../../device/route.ts'
  import { t } from '../../../i18n/index.ts'
  import { sheetWords } from '../../../i18n/sheets.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import Qr from '../../../ui/Qr.svelte'
  import SendButton from '../../../ui/SendButton.svelte'
  import ShareButton from '../../../ui/ShareButton.svelte'

  const { session }: { session: Session } = $props()

  /** A guest hears that the link is of no use to others only on trying to share it. */
  let shared = $state(false)
  const warns = $derived((session.isHost || shared) && isLocalOnly(session.link))
  const unlock = () => session.configure({ locked: false })
</script>

{#if session.room.locked}
  <div class="row">
    <div class="words">
      <h2 class="locked">{t.invite.locked}</h2>
      <p class="note">{t.invite.lockedWhy}</p>
    </div>
    {#if session.isOwner}<SendButton onclick={unlock}>{t.invite.unlock}</SendButton>{/if}
  </div>
{:else}
  <div class="row">
    <div class="words">
      <h2 class="label">{t.invite.title}</h2>
      {#if session.room.key}
        <p class="private"><Lock /> {sheetWords.joining.link}</p>
      {:else}
        <p class="code" translate="no">{session.room.code}</p>
      {/if}
      <span onclickcapture={() => (shared = true)}>
        <ShareButton url={session.link} text={t.invite.message} />
      </span>
    </div>
    <div class="qr"><Qr text={session.link} label={t.invite.qr} /></div>
  </div>
  <p class="note address">{session.link}</p>
  {#if warns}<p class="note fault">{t.invite.localOnly}</p>{/if}
{/if}

<style>
  .row {
    flex-wrap: wrap;
  }

  .words {
    flex: 1 1 8rem;
    min-width: 0;
  }

  .locked {
    font-size: 1.0625rem;
  }

  .code {
    margin: 0.125rem 0 0.375rem;
    font-size: min(1.875rem, 8vw);
    font-weight: 850;
    letter-spacing: 0.08em;
    user-select: all;
  }

  .private {
    display: flex;
    gap: 0.375rem;
    margin: 0.375rem 0 0.5rem;
    font-weight: 700;
  }

  .qr {
    width: min(8rem, max(34%, 110px));
  }

  .address {
    font-size: 0.8125rem;
    overflow-wrap: anywhere;
    user-select: all;
  }
</style>
