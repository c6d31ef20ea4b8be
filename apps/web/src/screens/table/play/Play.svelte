<!-- @component A game in play: the scores, the board and its buttons, laid out for this screen. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import Actions from '../../../board/Actions.svelte'
  import Board from '../../../board/Board.svelte'
  import { focus, focused } from '../../../board/keys.ts'
  import Scores from '../../../board/Scores.svelte'
  import { t } from '../../../i18n/index.ts'
  import { boardProps, scoreRows } from '../../../session/board-props.ts'
  import { TableControls } from '../../../session/controls.svelte.ts'
  import type { Frame } from '../../../session/playback.svelte.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import Lazy from '../../../ui/Lazy.svelte'
  import Notices from '../notices/Notices.svelte'
  import Help from './Help.svelte'
  import Layout from './Layout.svelte'

  const { session, frame }: { session: Session; frame: Frame } = $props()

  const controls = untrack(() => new TableControls(session, () => frame))
  const { turn, draft } = $derived(controls)
  const board = $derived(boardProps(session, turn, draft))
  /** A bust counts too until it has landed, or the layout would give it away. */
  const hasDice = $derived(turn.phase === 'tumbling' ? turn.player?.own : turn.mine)
  const ownThrow = $derived(hasDice && turn.game.dice.length > 0 ? frame.throwId : undefined)

  /** The score sheet takes in a throw only when its dice have landed. */
  let landed = $state.raw(untrack(() => frame.game))
  $effect.pre(() => {
    if (session.playback.phase !== 'tumble') landed = frame.game
  })

  const loadSide = () => import('./Side.svelte')
  const loadMeanwhile = () => import('../slow/Meanwhile.svelte')
  const loadCoach = () => import('../coach/Coach.svelte')
  let coaching = $state(false)

  const loadOnlooker = () => import('./Onlooker.svelte')
  const dealtIn = $derived(session.own.some(({ id }) => frame.game.seats.includes(id)))

  // Bank keeps the focus after a bank, and Enter there must not take an offer by habit.
  const isOffered = $derived(session.state.game?.offer !== undefined)
  $effect(() => {
    if (isOffered && focused() === 'bank') focus('roll')
  })

  const focusGame = () => document.querySelector('main')?.focus({ preventScroll: true })
</script>

{#snippet corner()}
  {#if controls.maySkip}
    <button class="button small" onclick={() => controls.skipBot()}>{t.table.skip}</button>
  {:else if session.room.coach}
    <button class="button small" onclick={() => (coaching = true)}>{t.coach.title}</button>
  {/if}
{/snippet}

<Layout {ownThrow}>
  {#snippet notices()}<Notices {session} />{/snippet}
  {#snippet scores(paired)}
    <Scores rows={scoreRows(session, turn)} target={turn.rules.target} {paired} />
  {/snippet}
  {#snippet felt()}
    <Board
      {...board}
      {controls}
      {corner}
      onskip={() => controls.skipAnimation()}
      onfelt={() => controls.skipBot()}
    >
      <Help {session} {controls} quiet={Boolean(board.note)} />
    </Board>
    {#if session.slow && ownThrow === undefined}
      <Lazy load={loadMeanwhile} props={{ session, onFelt: true }} quiet />
    {/if}
  {/snippet}
  {#snippet buttons()}
    {#if dealtIn && (!session.slow || turn.player?.own)}
      <Actions {controls} slow={session.state.slow} />
    {:else}
      <Lazy load={loadOnlooker} props={{ session, dealtIn }} />
    {/if}
    <!-- D and K, for a screen reader that keeps the keys to itself or runs on a phone. -->
    <div class="unseen" data-fast>
      <button tabindex="-1" onclick={() => controls.sayTable()}>{t.table.say}</button>
      <button tabindex="-1" onclick={() => controls.sayKeeps()}>{t.table.listKeeps}</button>
    </div>
  {/snippet}
  {#snippet side()}
    <Lazy load={loadSide} props={{ session, game: landed, onescape: focusGame }} quiet />
  {/snippet}
</Layout>

{#if coaching && session.room.coach}
  {const onclose = () => (coaching = false)}
  <Lazy load={loadCoach} props={{ controls, onclose }} {onclose} />
{/if}

<style>
  .button {
    background: #0000004d;
    font-size: min(0.875rem, 4.2vw);
  }
</style>
