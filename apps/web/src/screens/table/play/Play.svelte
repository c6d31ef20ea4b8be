<!-- @component A game in play: the scores, the board and its buttons, laid out for this screen. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import Board from '../../../board/Board.svelte'
  import { pressKey } from '../../../board/keys.ts'
  import Scores from '../../../board/Scores.svelte'
  import { settings } from '../../../device/settings.svelte.ts'
  import { t } from '../../../i18n/index.ts'
  import { boardProps, scoreRows } from '../../../session/board-props.ts'
  import { Controls } from '../../../session/controls.svelte.ts'
  import type { Frame } from '../../../session/frame.ts'
  import { recap } from '../../../session/narration.ts'
  import { unseat } from '../../../session/seat-actions.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import type { Talk } from '../../../session/talk.svelte.ts'
  import { announcer } from '../../../ui/announcer.svelte.ts'
  import Lazy from '../../../ui/Lazy.svelte'
  import Notices from '../notices/Notices.svelte'
  import Buttons from './Buttons.svelte'
  import Help from './Help.svelte'
  import Layout from './Layout.svelte'

  const { session, talk, frame }: { session: Session; talk: Talk; frame: Frame } = $props()

  const controls = untrack(() => new Controls(session, () => frame))
  const { turn, draft } = $derived(controls)
  const board = $derived(boardProps(session, turn, draft))
  const ownThrow = $derived(turn.mine && turn.isThrown ? frame.throwId : undefined)

  const loadSide = () => import('./Side.svelte')
  const loadCoach = () => import('../coach/Coach.svelte')
  let coaching = $state(false)

  const otherKeys = {
    d: () => announcer.announce(recap(session, frame.game)),
    backspace() {
      const quitter = turn.player?.own ? turn.player : session.own[0]
      if (quitter) void unseat(session, quitter)
    },
  }

  let showsKeys = $state(false)

  function onkeydown(event: KeyboardEvent) {
    pressKey(event, board.turn.dice, controls, otherKeys)
    showsKeys ||= event.defaultPrevented && settings.letterKeys.value
  }

  const focusGame = () => document.querySelector('main')?.focus({ preventScroll: true })
</script>

<svelte:window {onkeydown} onpointerdown={() => (showsKeys = false)} />

{#snippet coachButton()}
  <button class="button small" onclick={() => (coaching = true)}>{t.coach.title}</button>
{/snippet}

<Layout {ownThrow}>
  {#snippet notices()}<Notices {session} />{/snippet}
  {#snippet scores(paired)}
    <Scores rows={scoreRows(session, turn)} target={turn.rules.target} {paired} />
  {/snippet}
  {#snippet felt()}
    <Board
      {...board}
      {showsKeys}
      ondie={(at) => controls.toggle(at)}
      corner={session.room.coach ? coachButton : undefined}
    >
      <Help {session} {controls} />
    </Board>
  {/snippet}
  {#snippet buttons()}<Buttons {session} {controls} />{/snippet}
  {#snippet side()}
    <Lazy load={loadSide} props={{ session, talk, game: frame.game, onescape: focusGame }} quiet />
  {/snippet}
</Layout>

{#if coaching && session.room.coach}
  <Lazy load={loadCoach} props={{ controls, onclose: () => (coaching = false) }} />
{/if}

<style>
  .button {
    background: #0000004d;
  }
</style>
