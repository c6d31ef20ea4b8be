<script lang="ts">
  import { locale } from '../i18n/index.ts'
  import Avatar from '../ui/Avatar.svelte'
  import Name from '../ui/Name.svelte'
  import type { ScoreProps } from './props.ts'

  const { who, score, status, remark, left, hand, target }: ScoreProps & { target: number } =
    $props()

  const toMove = $derived(hand !== undefined)
  const share = (points: number) => `${Math.min(100, (100 * points) / target)}%`

  /** Scrolls the list alone: `scrollIntoView` would move the page too. */
  function keepInView({ offsetTop, offsetHeight, parentElement: list }: HTMLElement) {
    if (!toMove || !list) return
    const least = offsetTop + offsetHeight - list.clientHeight
    list.scrollTop = Math.min(offsetTop, Math.max(list.scrollTop, least))
  }
</script>

<li class={{ left }} aria-current={toMove} style:--own={who.colour} {@attach keepInView}>
  <span class="avatar"><Avatar {who} /></span>
  <div class="grow">
    <div class="line">
      <Name {who} />
      <span class="status clip">{status}</span>
      {#if hand}<span class="number hand">+{locale.format.num(hand)}</span>{/if}
      <span class="number score">{locale.format.num(score)}</span>
    </div>
    {#if remark}<p class="status">{remark}</p>{/if}
    <div class="track">
      <span class="unbanked" style:width={share(score + (hand ?? 0))}></span>
      <span style:width={share(score)}></span>
    </div>
  </div>
</li>

<style>
  li {
    display: flex;
    align-items: center;
    gap: 0.55em;
    padding: var(--pad);
    border: 0.1em solid var(--ground);
    border-radius: 0.8em;
    line-height: 1.25;
  }

  [aria-current='true'] {
    border-color: var(--brass);
    background: var(--panel);
  }

  .avatar {
    display: var(--avatar, block);
  }

  .line {
    display: flex;
    align-items: baseline;
    gap: 0.3em;
  }

  .status {
    flex: 1 0.2 auto;
    color: var(--muted);
    font-size: 0.8125em;
  }

  .hand {
    display: var(--avatar, block);
    color: var(--brass);
    font-size: 0.8125em;
  }

  .score {
    font-size: 1.0625em;
  }

  .left {
    --own: var(--line) !important;
    color: var(--muted);
  }

  .track {
    position: relative;
    height: 0.3em;
    margin-top: 0.1em;
    overflow: hidden;
    border-radius: 1em;
    background: var(--raised);
  }

  .track span {
    position: absolute;
    height: 100%;
    background: var(--own);
    transition: width 400ms ease-out;
  }

  .track .unbanked {
    background: repeating-linear-gradient(120deg, var(--own) 0 0.2em, transparent 0.2em 0.35em);
  }

  @media (forced-colors: active) {
    [aria-current='false'] {
      border-color: Canvas;
    }
  }
</style>
