<!-- @component A game in play: the scores, the board and its buttons, laid out for this screen. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import Board from '../../../board/Board.svelte'
  import Scores from '../../../board/Scores.svelte'
  import { t } from '../../../i18n/index.ts'
  import { boardProps, scoreRows } from '../../../session/board-props.ts'
  import { Controls } from '../../../session/controls.svelte.ts'
  import type { Frame } from '../../../session/frame.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import type { Talk } from '../../../session/talk.svelte.ts'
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
  const loadMeanwhile = () => import('../slow/Meanwhile.svelte')
  const loadCoach = () => import('../coach/Coach.svelte')
  let coaching = $state(false)

  const loadKeyboard = () => import('./Keyboard.svelte')
  let showsKeys = $state(false)
  const onplay = (byKeys: boolean) => (showsKeys = byKeys)
  /** The keys that were pressed before their part had come, with the throw that they were for. */
  let early: [KeyboardEvent, throwId: number][] | undefined = []
  function takeEarly() {
    const events = early?.flatMap(([event, throwId]) => (throwId === frame.throwId ? event : []))
    early = undefined
    return events ?? []
  }

  const focusGame = () => document.querySelector('main')?.focus({ preventScroll: true })
</script>

<svelte:window onkeydown={(event) => early?.push([event, frame.throwId])} />
<Lazy
  load={loadKeyboard}
  props={{ session, controls, dice: board.turn.dice, onplay, takeEarly }}
  quiet
/>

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
      <Help {session} {controls} quiet={Boolean(board.note)} />
    </Board>
    {#if session.slow && ownThrow === undefined}
      <Lazy load={loadMeanwhile} props={{ session, talk, onFelt: true }} quiet />
    {/if}
  {/snippet}
  {#snippet buttons()}<Buttons {session} {controls} />{/snippet}
  {#snippet side()}
    <Lazy load={loadSide} props={{ session, talk, game: frame.game, onescape: focusGame }} quiet />
  {/snippet}
</Layout>

{#if coaching && session.room.coach}
  {const onclose = () => (coaching = false)}
  <Lazy load={loadCoach} props={{ controls, onclose }} {onclose} />
{/if}

<style>
  .button {
    background: #0000004d;
  }
</style>
