<script lang="ts">
  import { t } from '../i18n/index.ts'
  import { isLocalOnly } from '../room/address.ts'
  import type { Table } from '../room/table.svelte.ts'
  import Qr from '../ui/Qr.svelte'
  import ShareButton from '../ui/ShareButton.svelte'

  const { table }: { table: Table } = $props()
</script>

<div class="row">
  <div class="grow">
    <h2 class="label">{t.invite.title}</h2>
    <p class="code" translate="no">{table.room.code}</p>
    <ShareButton url={table.link} text={t.invite.message} />
  </div>
  <div class="qr"><Qr text={table.link} label={t.invite.qr} /></div>
</div>
<p class="note address">{table.link}</p>
{#if isLocalOnly(table.link)}<p class="note fault">{t.invite.localOnly}</p>{/if}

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
