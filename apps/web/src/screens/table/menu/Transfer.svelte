<!-- @component A link that moves a seat to the device that opens it. -->
<script lang="ts">
  import { newToken } from '@tenk/client'
  import { SEAT_OFFER_MINUTES } from '@tenk/protocol'
  import { isLocalOnly } from '../../../device/address.ts'
  import { t } from '../../../i18n/index.ts'
  import { sheetWords } from '../../../i18n/sheets.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import Qr from '../../../ui/Qr.svelte'
  import { Request } from '../../../ui/request.svelte.ts'
  import RequestStatus from '../../../ui/RequestStatus.svelte'
  import ShareButton from '../../../ui/ShareButton.svelte'
  import Sheet from '../../../ui/Sheet.svelte'

  const { session, seat }: { session: Session; seat: number } = $props()

  // Offering the same key again keeps a link that was already sent, and renews its minutes.
  const link = new Request<string>(async () => {
    const key = (session.transferKeys[seat] ??= newToken())
    const answer = await session.connection.send({ type: 'offerSeat', seat, key })
    return answer.ok ? { ok: true, value: `${session.address}#seat=${key}` } : answer
  })
</script>

<Sheet title={sheetWords.seat.move} onclose={session.close}>
  <p class="note">{sheetWords.seat.moveHow(SEAT_OFFER_MINUTES)}</p>
  <RequestStatus request={link} waiting={sheetWords.seat.makingLink} />
  {#if link.value}
    <div class="qr"><Qr text={link.value} label={t.invite.qr} /></div>
    <ShareButton url={link.value} />
    {#if isLocalOnly(link.value)}<p class="note fault">{t.invite.localOnly}</p>{/if}
  {/if}
</Sheet>

<style>
  .qr {
    width: min(13rem, 100%, 45vh);
    margin: 0.5rem auto;
  }
</style>
