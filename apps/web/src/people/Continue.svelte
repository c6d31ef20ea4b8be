<!-- @component Every way to another device, from the You page or from a table. It offers those that apply. -->
<script lang="ts">
  import Armchair from '@lucide/svelte/icons/armchair'
  import Hand from '@lucide/svelte/icons/hand'
  import KeyRound from '@lucide/svelte/icons/key-round'
  import LifeBuoy from '@lucide/svelte/icons/life-buoy'
  import Link from '@lucide/svelte/icons/link'
  import Luggage from '@lucide/svelte/icons/luggage'
  import type { Person } from '@tenk/protocol'
  import { untrack } from 'svelte'
  import { router } from '../device/router.svelte.ts'
  import { canRemember } from '../device/storage.ts'
  import { t } from '../i18n/index.ts'
  import { me } from './profile.svelte.ts'
  import Row from '../ui/Row.svelte'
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
        <Row
          icon={Luggage}
          {title}
          note={words.justWhy}
          onclick={() => (way = { kind: 'move', person })}
        />
      {/if}
      {const all = $derived(me.isShared ? words.everyone : words.both)}
      <Row icon={Link} title={all} note={words.bothWhy} onclick={() => (way = { kind: 'link' })} />
    {/if}
    {#if seat}
      <Row
        icon={Armchair}
        title={words.seat(seat.name)}
        note={words.seatWhy}
        onclick={() => (way = { kind: 'seat', seat })}
      />
    {/if}
    <Row
      icon={KeyRound}
      title={meWords.link.enter}
      note={words.enterWhy}
      onclick={() => router.go('me/link')}
    />
    {#if gives || askable.length > 0}<h3 class="label">{words.notAtHand}</h3>{/if}
    {#if gives}
      <Row
        icon={LifeBuoy}
        title={meWords.recovery.make}
        note={meWords.recovery.why}
        onclick={() => (way = 'later')}
      />
    {/if}
    {#each askable as { name, ask } (name)}
      <Row icon={Hand} title={words.ask(name)} note={words.askWhy} onclick={ask} />
    {/each}
    {#if !canRemember()}<p class="note fault">{t.app.noStorage}</p>{/if}
  {/if}
</Sheet>
