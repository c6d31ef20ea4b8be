<!-- @component Who plays, and by which rules. It begins with those of the last game. -->
<script lang="ts">
  import ScrollText from '@lucide/svelte/icons/scroll-text'
  import ChevronUp from '@lucide/svelte/icons/chevron-up'
  import Plus from '@lucide/svelte/icons/plus'
  import X from '@lucide/svelte/icons/x'
  import { MAX_PLAYERS, seatName, tidyText } from '@tenk/rules'
  import { untrack } from 'svelte'
  import { router } from '../../device/router.svelte.ts'
  import { settings } from '../../device/settings.svelte.ts'
  import { canRemember } from '../../device/storage.ts'
  import { t } from '../../i18n/index.ts'
  import { padWords } from './words/index.ts'
  import { sheetWords } from '../../i18n/sheets.ts'
  import Picker from '../../rules/choosing/Picker.svelte'
  import { nextRules } from '../../rules/house-rules.ts'
  import type { TableRules } from '../../rules/table-rules.ts'
  import { summaryOf, titleOf } from '../../rules/wording.ts'
  import { addName, enterGoesOn } from '../../ui/name-list.ts'
  import Page from '../../ui/Page.svelte'
  import Row from '../../ui/Row.svelte'
  import EarlierGames from './EarlierGames.svelte'
  import type { KeptGames } from './kept-games.svelte.ts'
  import NameInput from './NameInput.svelte'
  import { scoreOfGame } from './pad-game.ts'
  import { typedName } from './wording.ts'

  const { games }: { games: KeptGames } = $props()
  const id = $props.id()

  const last = untrack(() => games.all[0])
  let names = $state(last ? last.names.map(typedName) : [settings.name.value, ''])
  let choice = $state.raw(last?.choice ?? nextRules())
  let picking = $state(false)
  let form = $state<HTMLFormElement>()

  function moveUp(at: number) {
    names.splice(at - 1, 0, ...names.splice(at, 1))
  }

  function use(chosen: TableRules) {
    choice = chosen
    picking = false
    return true
  }

  async function start(event: SubmitEvent) {
    event.preventDefault()
    const seated = names.map((name, at) => seatName(name, at + 1) ?? tidyText(name))
    if (await games.start(choice, seated)) router.dropHash()
  }
</script>

<Page title={padWords.setup.title} back="./" wide>
  {#snippet actions()}
    {#if games.isOpen && games.all[0] && !scoreOfGame(games.all[0]).game.over}
      <button class="button small" onclick={() => router.dropHash()}>{padWords.setup.back}</button>
    {/if}
  {/snippet}
  <p class="note">{padWords.setup.about}</p>
  <div class="columns">
    <form class="panel stack" {id} bind:this={form} onsubmit={start}>
      <h2 class="label">{padWords.setup.players}</h2>
      <ol class="stack">
        {#each names.keys() as at (at)}
          <li>
            <NameInput
              place={at + 1}
              value={names[at] ?? ''}
              oninput={(name) => (names[at] = name)}
              onkeydown={(event) => enterGoesOn(event, form)}
            >
              <button
                type="button"
                class="button small"
                aria-label={padWords.setup.earlier(at + 1)}
                disabled={at === 0}
                onclick={() => moveUp(at)}
              >
                <ChevronUp />
              </button>
              <button
                type="button"
                class="button small"
                aria-label={padWords.setup.remove(at + 1)}
                disabled={names.length === 1}
                onclick={() => names.splice(at, 1)}
              >
                <X />
              </button>
            </NameInput>
          </li>
        {/each}
      </ol>
      {#if names.length < MAX_PLAYERS}
        <button type="button" class="button" onclick={() => addName(names, form)}>
          <Plus />{padWords.setup.add}
        </button>
      {/if}
    </form>
    <div class="stack">
      <Row
        icon={ScrollText}
        title="{t.rules.preset}: {choice.name ?? titleOf(choice.rules, choice.preset)}"
        note={summaryOf(choice.rules)}
        onclick={() => (picking = true)}
      />
      {#if games.unsaved || !canRemember()}<p class="note fault">{padWords.noStorage}</p>{/if}
      <EarlierGames {games} />
    </div>
  </div>
  {#snippet thumb()}<button class="button big primary" form={id}>
      {padWords.setup.start}
    </button>{/snippet}
</Page>

{#if picking}
  <Picker
    title={sheetWords.rules.choose}
    current={choice}
    forTable={false}
    {use}
    onclose={() => (picking = false)}
  />
{/if}

<style>
  ol {
    gap: 0.375rem;
  }
</style>
