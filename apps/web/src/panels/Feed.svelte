<!-- @component Chat and the game's news, in the order in which they came. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import { takesCommand, type ChatMessage } from '@tenk/protocol'
  import { onMount } from 'svelte'
  import { settings } from '../device/settings.svelte.ts'
  import { sheetWords } from '../i18n/sheets.ts'
  import { senderOf } from '../session/chat.ts'
  import { latestNews } from '../session/narration.ts'
  import type { Session } from '../session/session.svelte.ts'
  import { confirm } from '../ui/question.svelte.ts'
  import SendButton from '../ui/SendButton.svelte'
  import { isolate } from '../ui/shown-name.ts'
  import TimeSaid from './TimeSaid.svelte'

  const { session, news = true }: { session: Session; news?: boolean } = $props()

  const chat = $derived(session.state.chat)
  const lines = $derived.by(() => {
    const said = (settings.chat.value ? chat : []).map((message) => ({
      key: `said ${message.id}`,
      order: message.id,
      text: message.text,
      message,
      from: { name: senderOf(session, message), colour: session.seat(message.seat)?.colour },
    }))
    // The dice tell first.
    const { phase, frame } = session.playback
    const untold = phase === 'tumble' ? (frame?.game.step ?? Infinity) : Infinity
    const told = (news ? session.talk.news : [])
      .filter(({ game }) => game.step < untold && session.player(game, game.last?.player ?? null))
      .map(({ id, after, game }) => ({
        key: `told ${id}`,
        order: after + 0.5,
        text: latestNews(session, game),
        message: null,
        from: null,
      }))
    return [...said, ...told].sort((a, b) => a.order - b.order)
  })

  const mayDelete = ({ device }: ChatMessage) =>
    device === session.device ? session.isHost : session.outranks(device)

  async function remove({ id, text }: ChatMessage) {
    const agreed = await confirm(sheetWords.hosting.deleteChat(isolate(text)))
    if (agreed) await session.send({ type: 'deleteChat', message: id })
  }

  onMount(() => {
    session.talk.feeds++
    return () => session.talk.feeds--
  })
  $effect(() => session.talk.markRead(chat.at(-1)?.id ?? -1))
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<div class="scrolls" role="group" aria-label={sheetWords.chat.feed} tabindex="0">
  <ul>
    {#each lines as { key, from, text, message } (key)}
      <li class={['line', { note: !from }]}>
        <span class="grow">
          {#if from}<strong style:border-color={from.colour}>{from.name}</strong>{/if}
          <bdi>{text}</bdi>{#if message?.at && session.slow}<TimeSaid at={message.at} />{/if}
        </span>{#if from && message && mayDelete(message)}
          <SendButton
            class="delete"
            aria-label={sheetWords.hosting.deleteLine(from.name)}
            onclick={() => remove(message)}
          >
            <X />
          </SendButton>
        {/if}
      </li>
    {/each}
    {#each session.talk.unsent as message (message.id)}
      <li class="unsent">
        <strong>{senderOf(session, message)}</strong>
        <bdi>{message.text}</bdi>
        <em>{sheetWords.chat.sending}</em>
      </li>
    {/each}
    {#if lines.length + session.talk.unsent.length === 0 && takesCommand(session.room, 'chat')}
      <li class="note">{settings.chat.value ? sheetWords.chat.empty : sheetWords.chat.muted}</li>
    {/if}
  </ul>
</div>

<style>
  /* Reversed, a scroller rests at its newest line. */
  div {
    display: flex;
    flex: 1 1 auto;
    flex-direction: column-reverse;
  }

  .line {
    display: flex;
    align-items: flex-start;
  }

  .line :global(.delete) {
    display: grid;
    flex: none;
    place-content: center;
    width: 1.75rem;
    height: 1.5rem;
    color: var(--muted);
    font-size: 0.75rem;
    outline-offset: -3px;
  }

  /* A player's colour is too pale for text on a light ground. */
  strong {
    padding-left: 0.375em;
    border-left: 0.1875em solid var(--line);
  }

  .unsent {
    color: var(--muted);
  }

  ul {
    margin-bottom: auto;
  }

  li {
    padding: 0.1875em 0;
    overflow: hidden;
    font-size: 0.9375em;
    overflow-wrap: anywhere;
  }
</style>
