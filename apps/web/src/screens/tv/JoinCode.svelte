<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock'
  import { t } from '../../i18n/index.ts'
  import { sheetWords } from '../../i18n/sheets.ts'
  import { isLocalOnly } from '../../device/route.ts'
  import type { Session } from '../../session/session.svelte.ts'
  import Qr from '../../ui/Qr.svelte'

  const { session }: { session: Session } = $props()
</script>

<div>
  {#if session.room.name}<p class="name"><bdi>{session.room.name}</bdi></p>{/if}
  {#if session.room.night}
    <p class="code">{sheetWords.night.round(session.room.night.round)}</p>
    {#if session.room.night.table}<p>{t.room.table(session.room.night.table)}</p>{/if}
  {:else if session.room.locked}
    <p class="code"><Lock /></p>
    <p>{t.invite.locked}</p>
  {:else}
    <Qr text={session.link} label={t.invite.qr} />
    {#if !session.room.key}<p class="code" translate="no">{session.room.code}</p>{/if}
    <p class="how">
      {isLocalOnly(session.link) ? sheetWords.menu.tvLocalOnly : sheetWords.menu.scan}
    </p>
  {/if}
</div>

<style>
  div {
    text-align: center;
  }

  .name {
    margin-bottom: 0.3em;
    font-weight: 700;
    line-height: 1.15;
    overflow-wrap: anywhere;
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
