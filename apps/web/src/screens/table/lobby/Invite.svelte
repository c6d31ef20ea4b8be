<script lang="ts">
  import { t } from '../../../i18n/index.ts'
  import { isLocalOnly } from '../../../device/address.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import Qr from '../../../ui/Qr.svelte'
  import ShareButton from '../../../ui/ShareButton.svelte'

  const { session }: { session: Session } = $props()
</script>

<div class="row">
  <div class="grow">
    <h2 class="label">{t.invite.title}</h2>
    <p class="code" translate="no">{session.room.code}</p>
    <ShareButton url={session.link} text={t.invite.message} />
  </div>
  <div class="qr"><Qr text={session.link} label={t.invite.qr} /></div>
</div>
<p class="note address">{session.link}</p>
{#if isLocalOnly(session.link)}<p class="note fault">{t.invite.localOnly}</p>{/if}

<style>
  .code {
    margin: 0.125rem 0 0.375rem;
    font-size: min(1.875rem, 8vw);
    font-weight: 850;
    letter-spacing: 0.08em;
    user-select: all;
  }

  .qr {
    width: min(8.5rem, 36%);
  }

  .note {
    margin-top: 0.5rem;
  }

  .address {
    font-size: 0.8125rem;
    overflow-wrap: anywhere;
    user-select: all;
  }
</style>
