<!-- @component The ladder of rivals. It lies on the way to a first roll, so it waits for nothing. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import Users from '@lucide/svelte/icons/users'
  import { PRESET_NAMES, resolveRules } from '@tenk/rules'
  import { aloneRules } from '../../device/memory.ts'
  import { isString, load, save } from '../../device/storage.ts'
  import { t } from '../../i18n/index.ts'
  import PersonSwitch from '../../people/PersonSwitch.svelte'
  import { Ladder, pickedRival, rememberPick } from '../../rivals/ladder.svelte.ts'
  import { rivalOf } from '../../rivals/rival.ts'
  import { rivalWords } from '../../rivals/words/index.ts'
  import GameCards from '../../rules/GameCards.svelte'
  import { readRules, writeRules, type TableRules } from '../../rules/table-rules.ts'
  import { NewTable } from '../../session/new-table.svelte.ts'
  import NewTableSheets from '../../session/new-table/NewTableSheets.svelte'
  import Lazy from '../../ui/Lazy.svelte'
  import Page from '../../ui/Page.svelte'
  import Row from '../../ui/Row.svelte'
  import { LEVELS } from '../../ui/shown-name.ts'

  /** `computer/farkle` opens with that preset chosen. */
  const { path }: { path: string[] } = $props()

  const linked = PRESET_NAMES.find((name) => name.toLowerCase() === path[0])
  const ladder = new Ladder()
  const newTable = new NewTable({ ahead: true })

  let picked = $state(pickedRival())
  const level = $derived(picked ?? ladder.next)
  let current = $state.raw<TableRules>(linked ? resolveRules(linked) : keptRules())
  let choosesRules = $state(false)

  /** Rules from another version of the game may be unreadable, and must not stop a game. */
  function keptRules(): TableRules {
    const kept = aloneRules()
    const written = typeof kept === 'string' ? { preset: kept } : kept
    const name = load('aloneRulesName', isString) ?? load('rulesName', isString)
    return readRules({ ...written, name }) ?? resolveRules('tavern')
  }

  function onchoose(choice: TableRules) {
    current = choice
    save('aloneRules', writeRules(choice))
    save('choseAlone', true)
    save('aloneRulesName', choice.name ?? '')
  }

  function play() {
    rememberPick(level)
    if (linked) onchoose(current)
    void newTable.against({ level, rules: writeRules(current) })
  }

  const loadOtherRules = () => import('./OtherRules.svelte')
  const onclose = () => (choosesRules = false)
</script>

<Page title={t.home.computer} back="./" wide>
  <GameCards {current} {onchoose} onmore={() => (choosesRules = true)} />
  <div class="columns" role="group" aria-label={rivalWords.rivals}>
    {#each LEVELS as each (each)}
      {const { face, name, habit } = $derived(rivalOf(each))}
      {const record = $derived(ladder.recordAgainst(each))}
      <Row
        title={name}
        note={habit}
        current={each === level}
        aria-pressed={each === level}
        onclick={() => (picked = each)}
      >
        {#snippet picture()}<span class="face" aria-hidden="true">{face}</span>{/snippet}
        <span class="standing">
          {#if each === ladder.next && !record?.wins}<b>{rivalWords.next}</b>{/if}
          {#if record}
            <span class={['record', { beaten: record.wins > 0 }]} aria-hidden="true">
              {#if record.wins > 0}<Check />{/if}{record.wins}–{record.losses}
            </span>
            <span class="unseen">{rivalWords.record(record.wins, record.losses)}</span>
          {/if}
        </span>
      </Row>
    {/each}
  </div>
  <Row
    icon={Users}
    title={rivalWords.several}
    note={rivalWords.severalHow}
    aria-busy={newTable.waiting && !newTable.challenge}
    onclick={() => newTable.withFriends(writeRules(current))}
  />
  {#snippet thumb()}
    <NewTableSheets {newTable} />
    <!-- Who shares the device may be learned late, and here that moves nothing. -->
    <div class="start">
      <PersonSwitch />
      <button
        class="button primary big"
        aria-busy={newTable.waiting && !!newTable.challenge}
        onclick={play}
      >
        {rivalWords.play(rivalOf(level).name)}
      </button>
    </div>
  {/snippet}
</Page>

{#if choosesRules}
  <Lazy load={loadOtherRules} props={{ current, onchoose, onclose }} {onclose} />
{/if}

<style>
  /* All six fit above the button on a small phone. */
  .columns {
    gap: 0.3125rem 0.625rem;
    margin-top: -0.375rem;
  }

  .columns > :global(.line) {
    min-height: clamp(3.125rem, 7.6vh, 4.5rem);
    padding-block: 0.125rem;
  }

  .start {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    align-items: center;
    gap: 0.375rem 0.625rem;
  }

  .face {
    display: grid;
    flex: none;
    place-content: center;
    width: 1.6em;
    height: 1.6em;
    border-radius: 50%;
    background: var(--raised);
    font-size: min(1.5rem, 8vw);
  }

  .standing {
    position: relative;
    display: grid;
    justify-items: end;
    font-size: 0.8125rem;
  }

  b {
    padding: 0.125rem 0.5rem;
    border-radius: 1rem;
    background: var(--raised);
    color: var(--accent);
  }

  .record {
    display: flex;
    align-items: center;
    gap: 0.2em;
    color: var(--muted);
    font-variant-numeric: tabular-nums;
  }

  .beaten {
    color: var(--good);
  }

  @media (forced-colors: active) {
    .columns > :global([aria-pressed='true']) {
      border-width: 5px;
    }
  }

  @media (min-width: 50em) {
    .columns {
      gap: 0.625rem;
      margin-top: 0;
    }

    .start > button {
      grid-column: 2;
    }
  }
</style>
