<script lang="ts">
  import { t } from '../i18n/index.ts'
  import { isLocalOnly } from '../room/address.ts'
  import type { Table } from '../room/table.svelte.ts'
  import Qr from '../ui/Qr.svelte'

  const { table }: { table: Table } = $props()
</script>

<div>
  <Qr text={table.link} label={t.invite.qr} />
  <p class="code" translate="no">{table.room.code}</p>
  <p class="how">{isLocalOnly(table.link) ? t.invite.localOnly : t.invite.scan}</p>
</div>

<style>
  div {
    text-align: center;
  }

  .code {
    margin-top: 0.2em;
    font-size: 1.7em;
    font-weight: 850;
    letter-spacing: 0.06em;
    line-height: 1.15;
  }

  .how {
    color: var(--muted);
    font-size: 0.75em;
  }
</style>
