<!-- @component One game on the pad, in play or over, with its sheets. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte'
  import { letterOf } from '../../device/letter.ts'
  import { wakeLock } from '../../device/wake-lock.ts'
  import { t } from '../../i18n/index.ts'
  import { padWords } from './words/index.ts'
  import Header from '../../ui/Header.svelte'
  import { hideMap } from '../../ui/map.svelte.ts'
  import Sheet from '../../ui/Sheet.svelte'
  import { sheets } from '../../ui/sheets.svelte.ts'
  import CorrectSheet from './CorrectSheet.svelte'
  import type { KeptGames } from './kept-games.svelte.ts'
  import { gameSaver } from './game-saver.svelte.ts'
  import MenuSheet from './MenuSheet.svelte'
  import NightBar from './NightBar.svelte'
  import Over from './Over.svelte'
  import type { PadGame } from './pad-game.ts'
  import { Pad } from './pad.svelte.ts'
  import Play from './Play.svelte'
  import Turns from './Turns.svelte'
  import TwinSheet from './TwinSheet.svelte'

  const props: { games: KeptGames; kept: PadGame; worksOffline: boolean } = $props()

  const pad = untrack(() => new Pad(props.games, () => props.kept))
  let sheet = $state<'menu' | 'turns' | null>(null)
  /** The entry that is being corrected. */
  let correcting = $state<number | null>(null)

  const twin = $derived(props.games.twinOf(pad.kept))
  /** The twin about which someone would rather decide later. */
  let putOff = $state<string>()

  const close = () => (sheet = null)
  const showTurns = () => (sheet = 'turns')

  $effect(() => wakeLock.want(!pad.game.over))
  onDestroy(() => wakeLock.want(false))

  function onkeydown(event: KeyboardEvent) {
    wakeLock.onTap()
    const undoes = (event.ctrlKey || event.metaKey) && !event.shiftKey && letterOf(event) === 'z'
    if (!undoes || sheets.open.length > 0) return
    event.preventDefault()
    pad.undo()
  }
</script>

<svelte:document onvisibilitychange={() => wakeLock.renew()} onclick={wakeLock.onTap} {onkeydown} />

{#snippet turns()}<Turns {pad} oncorrect={(at) => (correcting = at)} />{/snippet}

<div class="screen stack" {@attach hideMap}>
  <Header place={padWords.title}>
    <button class="button small" aria-disabled={pad.kept.undo.length === 0} onclick={pad.undo}>
      {padWords.undo}
    </button>
    <button class="button small" onclick={() => (sheet = 'menu')}>{t.menu.title}</button>
  </Header>
  {#if props.games.unsaved}<p class="note fault" role="alert">{padWords.noStorage}</p>{/if}
  {#if twin}
    <button class="button small" onclick={() => (putOff = undefined)}>
      {padWords.twins.title}
    </button>
  {:else if pad.kept.apart}
    <p class="note fault" role="alert">{padWords.saving.apart[pad.kept.apart]}</p>
  {:else if gameSaver.refused.has(pad.kept.id)}
    <p class="note fault" role="alert">{padWords.saving.noRoom}</p>
  {/if}
  {#if pad.kept.night}<NightBar {pad} night={pad.kept.night} />{/if}
  <main>
    <div class="game stack">
      {#if pad.game.over}<Over {pad} {showTurns} />{:else}<Play {pad} {showTurns} />{/if}
    </div>
    <section class="beside panel stack" aria-label={padWords.turns.title}>
      {@render turns()}
    </section>
  </main>
</div>

{#if sheet === 'menu'}
  <MenuSheet {pad} worksOffline={props.worksOffline} {showTurns} onclose={close} />
{:else if sheet === 'turns'}
  <Sheet title={padWords.turns.title} onclose={close}>{@render turns()}</Sheet>
{/if}
{#if twin && twin.id !== putOff}
  <TwinSheet games={props.games} own={pad.kept} {twin} onclose={() => (putOff = twin?.id)} />
{/if}
{#if correcting !== null}
  <CorrectSheet {pad} at={correcting} onclose={() => (correcting = null)} />
{/if}

<style>
  .screen {
    max-width: 28rem;
    gap: min(var(--gap), 1vh);
  }

  main {
    display: flex;
    flex: 1;
    gap: 1.5rem;
    min-height: 0;
  }

  .game {
    flex: 1;
    gap: min(var(--gap), 1vh);
    min-width: 0;
  }

  .beside {
    display: none;
  }

  @media (min-width: 52em) and (min-height: 34em) {
    .screen {
      max-width: 56rem;
    }

    .beside {
      display: flex;
      flex: 1;
      min-width: 0;
    }
  }

  /* With large text or a phone on its side, the page scrolls as a whole. */
  @media (max-height: 33.9em) {
    main {
      flex: 1 0 auto;
    }
  }
</style>
