<script lang="ts">
  import { t } from '../../i18n/index.ts'
  import { s } from '../../i18n/sheets.ts'
  import { isLocalOnly } from '../../device/address.ts'
  import type { Session } from '../../session/session.svelte.ts'
  import Qr from '../../ui/Qr.svelte'

  const { session }: { session: Session } = $props()
</script>

<div>
  {#if session.room.locked}
    <p class="emoji code" aria-hidden="true">🔒</p>
    <p>{t.invite.locked}</p>
  {:else}
    <Qr text={session.link} label={t.invite.qr} />
    <p class="code" translate="no">{session.room.code}</p>
    <p class="how">{isLocalOnly(session.link) ? s.menu.tvLocalOnly : s.menu.scan}</p>
  {/if}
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
