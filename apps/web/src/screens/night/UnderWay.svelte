<!-- @component A night that is not over: its tables, its standings, and what to do next. -->
<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag'
  import type { Result } from '@tenk/client'
  import type { Night, NightPage, NightStanding } from '@tenk/protocol'
  import { isInPlay, playsAt } from '../../clubs/night-tables.ts'
  import { api } from '../../device/api.ts'
  import { nightWords } from '../../i18n/night.ts'
  import { summaryOf } from '../../rules/wording.ts'
  import { confirm } from '../../ui/question.svelte.ts'
  import Row from '../../ui/Row.svelte'
  import SendButton from '../../ui/SendButton.svelte'
  import Arrivals from './Arrivals.svelte'
  import DiceTables from './DiceTables.svelte'
  import EarlierRounds from './EarlierRounds.svelte'
  import Invitation from './Invitation.svelte'
  import { namesIn } from './night-words.ts'
  import NextNight from './NextNight.svelte'
  import NextStep from './NextStep.svelte'
  import PastNights from './PastNights.svelte'
  import Standings from './Standings.svelte'
  import Tables from './Tables.svelte'

  interface Props {
    code: string
    page: NightPage
    night: Night
    change: (ask: () => Promise<Result<Night | null>>) => Promise<void>
    refresh: () => void
  }
  const { code, page, night, change, refresh }: Props = $props()

  const own = $derived(page.own.map(({ id }) => id))
  const names = $derived(namesIn(night.standings))
  const inviteFirst = $derived(page.organiser && night.round === 0 && !night.realDice)
  const left = $derived(night.tables.flatMap((table) => table.left))
  /** Those with a game in this round that counts, or may yet. */
  const seated = $derived(
    night.tables.flatMap((table) =>
      table.members.filter((_, at) => isInPlay(table) || table.points[at] !== null),
    ),
  )

  const checkIn = (member: string) =>
    change(() => api('POST /api/clubs/:code/night/checkin', { code, body: { member } }))
  const seat = (member: string) =>
    change(() => api('POST /api/clubs/:code/night/seats', { code, body: { member } }))
  const next = (round: number) =>
    change(() => api('POST /api/clubs/:code/night/next', { code, body: { round } }))

  async function excuse(member: string, name: string, inGame: boolean) {
    const { excuseTitle, excuseWhy: detail, excuse: yes } = nightWords.organise
    if (inGame && !(await confirm({ title: excuseTitle(name), detail, yes }))) return
    await change(() => api('DELETE /api/clubs/:code/night/checkin/:member', { code, member }))
  }

  async function end(table: string, number: number) {
    const { endTableTitle, endTableWhy: detail, endTable: yes } = nightWords.organise
    if (!(await confirm({ title: endTableTitle(number), detail, yes }))) return
    await change(() => api('POST /api/clubs/:code/night/tables/:table/end', { code, table }))
  }

  async function close() {
    const { closeTitle: title, close: yes } = nightWords.organise
    const detail = nightWords[night.realDice ? 'realDice' : 'organise'].closeWhy
    if (!(await confirm({ title, detail, yes }))) return
    await change(() => api('DELETE /api/clubs/:code/night', { code }))
  }
</script>

{#snippet arrivals()}<Arrivals {code} absent={page.absent} {checkIn} />{/snippet}

{#snippet invitation()}
  {#if page.invite}<Invitation
      {code}
      invite={page.invite}
      tvKey={night.realDice ? null : page.tvKey}
    />{/if}
{/snippet}

{#snippet button(label: string, subject: string, onclick: () => unknown)}
  <SendButton class="button small" aria-label="{label}: {subject}" {onclick}>{label}</SendButton>
{/snippet}

{#snippet endTable(table: string, number: number)}
  {@render button(nightWords.organise.endTable, nightWords.tables.table(number), () =>
    end(table, number),
  )}
{/snippet}

{#snippet forPerson({ member, present, name: given }: NightStanding)}
  {const name = $derived(names[member]?.name ?? '')}
  {const inGame = $derived(night.tables.some((table) => playsAt(table, member)))}
  {const free = $derived(left.includes(member) || (present && !seated.includes(member)))}
  {#if page.organiser && given && free && night.tables.some(isInPlay)}
    {@render button(nightWords.organise.seat, name, () => seat(member))}
  {/if}
  {#if present && (page.organiser || own.includes(member))}
    {@render button(nightWords.organise.excuse, name, () => excuse(member, name, inGame))}
  {:else if page.organiser && given}
    {@render button(nightWords.organise.checkIn, name, () => checkIn(member))}
  {/if}
{/snippet}

<div class="columns">
  <div class="stack">
    {#if inviteFirst}{@render invitation()}{/if}
    {#if night.realDice}
      {#if night.round > 0}<DiceTables
          {code}
          {page}
          {night}
          tables={night.tables}
          onchange={refresh}
        />{/if}
      {#if page.organiser && night.round === 0}{@render arrivals()}{/if}
    {:else if night.tables.some(isInPlay)}
      <Tables {night} linked action={page.organiser ? endTable : undefined} />
    {/if}
    <Standings standings={night.standings} {own} underWay action={forPerson} />
  </div>
  <div class="stack">
    {#if night.realDice}
      {#if page.organiser && night.round > 0}{@render arrivals()}{/if}
      <EarlierRounds {code} {page} {night} onchange={refresh} />
    {/if}
    <p class="note">{nightWords[night.realDice ? 'realDice' : 'standings'].explained}</p>
    <p class="note">{summaryOf(night.rules)}</p>
    {#if !inviteFirst}{@render invitation()}{/if}
    {#if page.organiser}<Row
        icon={Flag}
        title={nightWords.organise.close}
        onclick={close}
        danger
      />{/if}
    <NextNight {code} {page} onchange={refresh} />
    <PastNights {code} />
  </div>
</div>
<NextStep {code} {page} {night} {checkIn} {next} />

<style>
  p {
    padding-inline: 0.25rem;
  }
</style>
