<!-- @component The night's one link, as a QR code and to share, and the link for a TV. -->
<script lang="ts">
  import { isLocalOnly } from '../../device/route.ts'
  import { t } from '../../i18n/index.ts'
  import { nightWords } from '../../i18n/night.ts'
  import Qr from '../../ui/Qr.svelte'
  import ShareButton from '../../ui/ShareButton.svelte'
  import { SharedRoot } from '../../ui/shared-root.svelte.ts'
  import TvButton from './TvButton.svelte'

  const { code, invite, tvKey }: { code: string; invite: string; tvKey: string | null } = $props()

  const shared = new SharedRoot()
  const url = $derived(`${shared.url}night/${code}#invite=${invite}`)
</script>

<section class="panel stack">
  <div class="row">
    <div class="qr"><Qr text={url} label={t.invite.qr} /></div>
    <div class="stack grow">
      <h2 class="label">{nightWords.night.scan}</h2>
      <p class="note">{isLocalOnly(url) ? t.invite.localOnly : nightWords.night.inviteWhy}</p>
      <ShareButton {url} text={nightWords.night.invitation} />
    </div>
  </div>
  {#if tvKey}<TvButton {code} {tvKey} />{/if}
</section>

<style>
  .row {
    flex-wrap: wrap;
    justify-content: center;
  }

  .qr {
    width: min(9rem, 100%);
  }

  .grow {
    flex-basis: 8rem;
    gap: 0.375rem;
  }
</style>
