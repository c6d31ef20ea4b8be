<!-- @component A pad's game for a screen across the room. It changes nothing, and needs no player. -->
<script lang="ts">
  import Unlink from '@lucide/svelte/icons/unlink'
  import { request as ask } from '@tenk/client'
  import { keyIn } from '../../device/route.ts'
  import { root, router } from '../../device/router.svelte.ts'
  import { locale, t } from '../../i18n/index.ts'
  import Empty from '../../ui/Empty.svelte'
  import KeepAwake from '../../ui/KeepAwake.svelte'
  import { hideMap } from '../../ui/map.svelte.ts'
  import Name from '../../ui/Name.svelte'
  import Qr from '../../ui/Qr.svelte'
  import { poll } from '../../ui/request.svelte.ts'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import { SharedRoot } from '../../ui/shared-root.svelte.ts'
  import { shownNames } from '../../ui/shown-name.ts'
  import { readGame, scoreOfGame } from './pad-game.ts'
  import { goalOf, newsOf } from './wording.ts'
  import { padWords } from './words/index.ts'

  const PAUSE_MS = 1500
  /** A pad that is on show is heard from about three times as often. */
  const STALE_MS = 45_000

  const key = $derived(keyIn(router.hash, 'key') ?? '-')
  const request = poll(
    (signal) => ask(root, 'POST /api/pads/live', { body: { key }, signal }),
    PAUSE_MS,
    () => key,
  )
  const shared = new SharedRoot()

  const isDead = $derived(request.failed === 'game_not_found' || request.failed === 'bad_request')
  const live = $derived(isDead ? null : request.value)
  const kept = $derived(live && readGame({ ...live.game, id: key }))
  const scored = $derived(kept && scoreOfGame(kept))
  const names = $derived(shownNames(kept?.names.slice(0, scored?.game.scores.length) ?? []))
  const nameOf = (player: number) => names[player]?.name ?? ''

  const title = $derived.by(() => {
    if (!scored) return padWords.title
    const { over, winner, turn } = scored.game
    if (!over) return t.table.turnOf(nameOf(turn))
    return winner === null ? t.over.noWinner : t.moment.win(nameOf(winner))
  })
  const warning = $derived.by(() => {
    if (request.failed) return padWords.live.unreached
    if (!live || live.quietMs < STALE_MS || scored?.game.over) return ''
    return padWords.live.quiet(Math.round(live.quietMs / 60_000))
  })
</script>

<svelte:head><title>{padWords.title} · {t.app.name}</title></svelte:head>
{#if !isDead}<KeepAwake />{/if}

<main class="screen stack live-pad" {@attach hideMap}>
  <header class="row">
    <div class="grow" aria-live="polite">
      <h1>{title}</h1>
      {#if kept && scored && !scored.game.over}
        {const { rules } = $derived(kept.choice)}
        {const last = $derived(scored.lines.at(-1))}
        {const goal = $derived(goalOf(rules, scored.game))}
        {const news = $derived(last ? newsOf(rules, last, nameOf) : '')}
        <p>{news.endsWith(goal) ? news : [news, goal].filter(Boolean).join(' · ')}</p>
      {/if}
    </div>
    {#if kept}
      <div class="qr"><Qr text="{shared.url}pad/live#key={key}" label={t.invite.qr} /></div>
    {/if}
  </header>
  {#if kept && scored}
    {const { scores, turn, winner, over, out } = $derived(scored.game)}
    {#if warning}<p class="panel fault" role="alert">{warning}</p>{/if}
    <ol class="stack" aria-label={t.table.scores} style:--rows={Math.max(names.length, 3)}>
      {#each names as who, player (player)}
        {const score = $derived(scores[player] ?? 0)}
        <li class={['panel', { current: player === (over ? winner : turn) }]}>
          <div class="row">
            <span class="grow clip"><Name {who} /></span>
            {#if out.includes(player)}<small>{t.seat.left}</small>{/if}
            <span class="number">{locale.format.num(score)}</span>
          </div>
          <div class="way">
            <i style:width="{Math.min(100, (100 * score) / kept.choice.rules.target)}%"></i>
          </div>
        </li>
      {/each}
    </ol>
  {:else if isDead || live}
    <Empty icon={Unlink} title={padWords.live.gone} note={padWords.live.goneWhy}>
      <a class="button" href="./">{t.app.home}</a>
    </Empty>
  {:else}
    <RequestStatus {request} />
  {/if}
</main>

<style>
  :global(:root:has(.live-pad)) {
    font-size: max(1rem, min(2vw, 3.4vh));
  }

  main {
    max-width: none;
    padding: 0.75rem min(2rem, 3vw);
  }

  h1 {
    color: var(--accent);
    font-size: min(2.5rem, 9vw);
  }

  header p,
  small {
    color: var(--muted);
    font-size: 1.125rem;
  }

  .qr {
    flex: none;
    width: 5rem;
  }

  /* Nobody scrolls a TV, so the more players there are, the smaller they are written. */
  ol {
    flex: 1;
    justify-content: center;
    gap: 0.2em;
    font-size: max(1rem, min(8vw, 34vh / var(--rows)));
    font-weight: 700;
    line-height: 1.15;
  }

  li {
    padding: 0.15em 0.4em 0.25em;
    border: 0.06em solid transparent;
  }

  .current {
    border-color: var(--accent);
  }

  .way {
    height: 0.14em;
    border-radius: 1em;
    background: var(--raised);
  }

  i {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: var(--accent);
  }

  @media (max-width: 40em) {
    .qr {
      display: none;
    }
  }
</style>
