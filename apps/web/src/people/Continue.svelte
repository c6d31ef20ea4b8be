<!-- @component Every way to another device, from the You page or from a table. It offers those that apply. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right'
  import type { Person } from '@tenk/protocol'
  import { untrack } from 'svelte'
  import { router } from '../device/router.svelte.ts'
  import { canRemember } from '../device/storage.ts'
  import { t } from '../i18n/index.ts'
  import { me } from './profile.svelte.ts'
  import SendButton from '../ui/SendButton.svelte'
  import Sheet from '../ui/Sheet.svelte'
  import { isolate } from '../ui/shown-name.ts'
  import Offer, { type Offered, type OwnSeat } from './Offer.svelte'
  import RecoveryLink from './RecoveryLink.svelte'
  import { meWords } from './words/index.ts'

  interface Props {
    /** Who is going, if it is not whoever is using this device. */
    person?: Person
    /** False at a table where this device has no seat: it is then the one that someone has come to. */
    gives?: boolean
    seat?: OwnSeat
    /** The other seats of a table. */
    askable?: { name: string; ask: () => unknown }[]
    /** Goes straight to the link for a device that is not at hand. */
    later?: boolean
    onclose: () => void
  }
  const props: Props = $props()
  const { gives = true, seat, askable = [], onclose } = $derived(props)

  const person = $derived(props.person ?? me.person)
  const words = $derived(meWords.ways)
  let way = $state.raw<Offered | 'later' | undefined>(
    untrack(() => props.later) ? 'later' : undefined,
  )
</script>

{#snippet row(picture: string, title: string, note: string, onclick: () => unknown)}
  <SendButton class="panel row way" {onclick}>
    <span aria-hidden="true">{picture}</span>
    <span class="grow"><strong>{title}</strong> <span class="note">{note}</span></span>
    <ChevronRight />
  </SendButton>
{/snippet}

<Sheet title={t.who.continue} {onclose}>
  {#if way === 'later'}
    <RecoveryLink />
  {:else if way}
    <Offer offered={way} ondone={onclose} />
  {:else}
    <h3 class="label">{words.atHand}</h3>
    {#if gives}
      {#if me.isShared && person}
        {const title = $derived(words.just(isolate(person.name || t.who.noName)))}
        {@render row('🧳', title, words.justWhy, () => (way = { kind: 'move', person }))}
      {/if}
      {const all = $derived(me.isShared ? words.everyone : words.both)}
      {@render row('🔗', all, words.bothWhy, () => (way = { kind: 'link' }))}
    {/if}
    {#if seat}
      {@render row(
        '🪑',
        words.seat(seat.name),
        words.seatWhy,
        () => (way = { kind: 'seat', seat }),
      )}
    {/if}
    {@render row('🔑', meWords.link.enter, words.enterWhy, () => router.go('me/link'))}
    {#if gives || askable.length > 0}<h3 class="label">{words.notAtHand}</h3>{/if}
    {#if gives}
      {@render row('🛟', meWords.recovery.make, meWords.recovery.why, () => (way = 'later'))}
    {/if}
    {#each askable as { name, ask } (name)}
      {@render row('🙋', words.ask(name), words.askWhy, ask)}
    {/each}
    {#if !canRemember()}<p class="note fault">{t.app.noStorage}</p>{/if}
  {/if}
</Sheet>

<style>
  :global(.way) {
    flex: none;
    padding-block: 0.5rem;
    text-align: start;
  }

  .grow {
    display: grid;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  .note {
    font-size: 0.8125rem;
  }
</style>
