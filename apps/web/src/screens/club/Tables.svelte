<!-- @component What is on in the club now: its night, and its tables. -->
<script lang="ts">
  import CalendarClock from '@lucide/svelte/icons/calendar-clock'
  import Dices from '@lucide/svelte/icons/dices'
  import Trophy from '@lucide/svelte/icons/trophy'
  import type { ClubTable } from '@tenk/protocol'
  import { clubWords } from '../../clubs/words/index.ts'
  import { locale, t } from '../../i18n/index.ts'
  import Avatar from '../../ui/Avatar.svelte'
  import { momentOf } from '../../ui/dates.ts'
  import Row from '../../ui/Row.svelte'
  import { isolate, shownNames } from '../../ui/shown-name.ts'
  import type { OpenClub } from './open-club.svelte.ts'

  const { club }: { club: OpenClub } = $props()

  /** More would push the standings off a phone's screen. */
  const AT_FIRST = 2
  let all = $state(false)

  const night = $derived(club.view.night?.over ? null : club.view.night)
  const invites = ({ phase, seated, players }: ClubTable) =>
    phase === 'lobby' && !seated && players.length > 0
  const urgency = (table: ClubTable) =>
    table.phase === 'playing' && table.seated
      ? 0
      : invites(table)
        ? 1
        : table.phase === 'over'
          ? 3
          : 2
  // A night's tables are reached through its own page.
  const tables = $derived(
    club.view.tables
      .filter((it) => !it.night && (it.phase !== 'over' || it.seated))
      .sort((a, b) => urgency(a) - urgency(b)),
  )

  function wordsFor({ name, phase, players, seated, preset, houseRules }: ClubTable) {
    const rules = houseRules ? t.rules.house : t.rules.presets[preset]
    const names = shownNames(players).map((who) => who.name)
    const opened = phase === 'lobby' && !seated && names[0] && clubWords.tables.opened(names[0])
    return {
      title:
        (name && isolate(name)) || opened || locale.format.list(names) || clubWords.tables.empty,
      note: `${rules} · ${phase === 'lobby' ? clubWords.tables.seated(names.length) : clubWords.tables[phase]}`,
      action: seated
        ? clubWords.tables.back
        : phase === 'playing'
          ? clubWords.tables.watch
          : clubWords.tables.join,
    }
  }
</script>

{#if night}
  <Row
    href="night/{club.view.code}"
    icon={Trophy}
    current
    title={clubWords.page.nightOpen}
    note={night.round > 0
      ? clubWords.page.nightRound(night.round, night.rounds)
      : clubWords.page.nightCheckIn}
  >
    <span class="button small primary">{clubWords.page.go}</span>
  </Row>
{/if}
{#if club.view.nextNight && !night}
  <Row
    href="night/{club.code}"
    icon={CalendarClock}
    title={clubWords.page.night}
    note={momentOf(club.view.nextNight)}
  />
{/if}
{#if tables.length > 0}
  <ul class="stack" aria-label={clubWords.tables.title}>
    {#each all ? tables : tables.slice(0, AT_FIRST) as table (table.code)}
      {const { title, note, action } = $derived(wordsFor(table))}
      {const who = $derived(club.member(table.member)?.who)}
      {#snippet avatar()}{#if who}<Avatar {who} />{/if}{/snippet}
      <li>
        <Row
          href="r/{table.code}"
          icon={Dices}
          picture={who && avatar}
          current={invites(table)}
          {title}
          {note}
        >
          <span class={['button small', { primary: invites(table) }]}>{action}</span>
        </Row>
      </li>
    {/each}
  </ul>
  {#if tables.length > AT_FIRST && !all}
    <button class="link" onclick={() => (all = true)}>{clubWords.tables.all(tables.length)}</button>
  {/if}
{/if}
