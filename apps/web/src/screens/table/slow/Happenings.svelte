<!-- @component The turns and the chat since `since`, in order. It closes itself if there are none. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import type { GameView } from '@tenk/protocol'
  import { untrack } from 'svelte'
  import { SvelteSet } from 'svelte/reactivity'
  import { newsOf } from '../../../board/wording.ts'
  import type { LastSeen } from '../../../device/last-seen.ts'
  import { settings } from '../../../device/settings.svelte.ts'
  import { locale, t } from '../../../i18n/index.ts'
  import { sheetWords } from '../../../i18n/sheets.ts'
  import TimeSaid from '../../../panels/TimeSaid.svelte'
  import { senderOf } from '../../../session/chat.ts'
  import { happeningsSince, readUpTo } from '../../../session/meanwhile.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import Avatar from '../../../ui/Avatar.svelte'
  import MissedMoves from '../score-sheet/MissedMoves.svelte'
  import { followMoves } from '../score-sheet/move-log.svelte.ts'
  import LastGame from './LastGame.svelte'

  interface Props {
    session: Session
    game: GameView
    since: LastSeen
    onFelt: boolean
    onclose: () => void
  }
  const { session, game, since, onFelt, onclose }: Props = $props()
  const id = $props.id()

  /** How much of a message must be in view for it to count as read. */
  const SEEN_SHARE = 0.6
  /** At game over the page scrolls under its last button, and what lies there is not in view. */
  const ABOVE_NEXT_STEP = '0px 0px -76px'

  const followed = untrack(() => followMoves(session.connection))
  const happenings = $derived.by(() => {
    if (!followed.log?.complete) return null
    const own = game.seats.flatMap((seat, player) => (session.seat(seat)?.own ? player : []))
    const chat = settings.chat.value ? session.state.chat : []
    return happeningsSince(since, own, followed.log, chat, game.headStarts)
  })

  $effect(() => {
    if (happenings?.length === 0) untrack(onclose)
  })

  /** The ids of the messages that have been in view. */
  const seen = new SvelteSet<number>()
  const noteSeen = (message: number) => (line: Element) => {
    const observer = new IntersectionObserver(
      (entries) => {
        if (entries.some((it) => it.intersectionRatio >= SEEN_SHARE)) seen.add(message)
      },
      { threshold: SEEN_SHARE, rootMargin: onFelt ? '0px' : ABOVE_NEXT_STEP },
    )
    observer.observe(line)
    return () => observer.disconnect()
  }

  $effect(() => {
    const read = readUpTo(session.talk.readTo, seen, session.state.chat, session.device)
    if (read > session.talk.readTo) session.talk.markRead(read)
  })

  /** The dice beneath must not take the focus unseen. */
  function onfocusin({ target }: FocusEvent) {
    if (onFelt && target instanceof Element && target.closest('.board')) onclose()
  }
</script>

<svelte:document {onfocusin} />

<section class={['panel stack', { onFelt }]} aria-labelledby={id}>
  <div class="row">
    <h2 class="label grow" {id}>{sheetWords.slow.meanwhile}</h2>
    <button class="button small" aria-label={t.app.close} onclick={onclose}>
      <X />
    </button>
  </div>
  <MissedMoves {followed} />
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <ol class="scrolls" aria-labelledby={id} tabindex="0">
    {#each happenings ?? [] as happening, at (at)}
      {#if 'lastGame' in happening}
        <li><LastGame code={session.room.code} current={game.id} /></li>
      {:else if 'message' in happening}
        {const { message } = $derived(happening)}
        <li class="said" {@attach noteSeen(message.id)}>
          <strong style:border-color={session.seat(message.seat)?.colour}>
            {senderOf(session, message)}
          </strong>
          <bdi>{message.text}</bdi>
          {#if message.at}<TimeSaid at={message.at} />{/if}
        </li>
      {:else}
        {const { move, score } = $derived(happening)}
        {const who = $derived(session.player(game, move.player))}
        <li class="row">
          {#if who}<span class="who"><Avatar {who} /></span>{/if}
          <span class="grow">
            {newsOf(move, who?.name ?? '', session.room.preset) || t.moment.fiveOfAKind}
            {#if move.by === 'standIn'}<span class="note">{sheetWords.slow.byBot}</span>{/if}
          </span>
          <span class="number">{locale.format.num(score)}</span>
        </li>
      {/if}
    {/each}
  </ol>
</section>

<style>
  section {
    gap: 0.25rem;
    padding-top: 0.5rem;
  }

  section:not(.onFelt) ol {
    max-height: 12rem;
  }

  .onFelt {
    position: absolute;
    inset: auto 0.5rem 0.5rem;
    z-index: 2;
    max-height: calc(100% - 4.75rem);
    box-shadow: 0 0.25rem 1rem #0006;
  }

  /* With large text the heading is higher, and the page scrolls anyway. */
  :global(.scrolling) .onFelt {
    position: static;
    order: -1;
    max-height: none;
    margin-bottom: 0.25rem;
  }

  li {
    gap: 0.5rem;
    padding: 0.25rem 0;
    font-size: 0.9375rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  .who {
    display: var(--avatar, block);
    font-size: 0.8125rem;
  }

  .note {
    display: block;
    font-size: 0.75rem;
  }

  strong {
    padding-left: 0.375rem;
    border-left: 3px solid var(--line);
  }

  .said {
    width: fit-content;
    margin: 0.25rem 0;
    padding: 0.375rem 0.625rem;
    border-radius: 0.75rem;
    background: var(--ground);
  }
</style>
