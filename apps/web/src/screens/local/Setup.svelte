<!-- @component Who plays on this device, and by which rules. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play'
  import Plus from '@lucide/svelte/icons/plus'
  import X from '@lucide/svelte/icons/x'
  import { MAX_PLAYERS, seatName } from '@tenk/rules'
  import { untrack } from 'svelte'
  import * as z from 'zod/mini'
  import { hasLocalGame } from '../../device/local-game.ts'
  import { settings } from '../../device/settings.svelte.ts'
  import { load, save } from '../../device/storage.ts'
  import { t } from '../../i18n/index.ts'
  import { sheetWords } from '../../i18n/sheets.ts'
  import Picker from '../../rules/choosing/Picker.svelte'
  import GameCards from '../../rules/GameCards.svelte'
  import type { TableRules } from '../../rules/table-rules.ts'
  import Card from '../../ui/Card.svelte'
  import NameField from '../../ui/NameField.svelte'
  import { addName, enterGoesOn } from '../../ui/name-list.ts'
  import Page from '../../ui/Page.svelte'
  import Row from '../../ui/Row.svelte'
  import type { NextGame } from './next-game.svelte.ts'
  import { localWords } from './words/index.ts'

  const { next, first }: { next: NextGame; first: TableRules } = $props()
  const id = $props.id()

  const namesSchema = z.array(z.string()).check(z.minLength(1), z.maxLength(MAX_PLAYERS))
  let names = $state(load('localNames', namesSchema) ?? [settings.name.value, ''])
  let choice = $state.raw(untrack(() => first))
  let picking = $state(false)
  let form = $state<HTMLFormElement>()

  function use(chosen: TableRules) {
    choice = chosen
    picking = false
    return true
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault()
    save('localNames', names)
    const players = names.map((name, at) => ({ name: seatName(name, at + 1) ?? name, bot: null }))
    void next.start({ ...choice, players, starter: 0 })
  }
</script>

<svelte:window onkeydown={(event) => enterGoesOn(event, form)} />

<Page title={localWords.setup.title} back="./">
  {#if hasLocalGame()}<Row icon={Play} title={localWords.setup.resume} href="local" />{/if}
  <GameCards
    current={choice}
    onchoose={use}
    players={names.length}
    onmore={() => (picking = true)}
  />
  <Card>
    <form class="stack" {id} aria-label={localWords.setup.players} bind:this={form} {onsubmit}>
      <ol class="stack">
        {#each names.keys() as at (at)}
          {const label = $derived(t.seat.player(at + 1))}
          <li class="row">
            <div class="grow">
              <NameField {label} bind:value={() => names[at] ?? '', (name) => (names[at] = name)} />
            </div>
            <button
              type="button"
              class="button small"
              aria-label={localWords.setup.remove(label)}
              disabled={names.length === 1}
              onclick={() => names.splice(at, 1)}
            >
              <X />
            </button>
          </li>
        {/each}
      </ol>
      {#if names.length < MAX_PLAYERS}
        <button type="button" class="button" onclick={() => addName(names, form)}>
          <Plus />{localWords.setup.add}
        </button>
      {/if}
    </form>
  </Card>
  <p class="note">{localWords.setup.about}</p>
  {#snippet thumb()}
    <button class="button big primary" form={id} aria-busy={next.waiting}>
      {localWords.setup.start}
    </button>
  {/snippet}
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
  li {
    align-items: flex-end;
  }

  li .button {
    min-height: 2.75rem;
  }
</style>
