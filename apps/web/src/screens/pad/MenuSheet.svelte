<script lang="ts">
  import { t } from '../../i18n/index.ts'
  import { padWords } from './words/index.ts'
  import Differences from '../../rules/Differences.svelte'
  import Scoring from '../../rules/Scoring.svelte'
  import { summaryOf, titleOf } from '../../rules/wording.ts'
  import LanguageSelect from '../../ui/LanguageSelect.svelte'
  import { confirm } from '../../ui/question.svelte.ts'
  import Sheet from '../../ui/Sheet.svelte'
  import type { Pad } from './pad.svelte.ts'
  import PlayersSheet from './PlayersSheet.svelte'

  interface Props {
    pad: Pad
    worksOffline: boolean
    showTurns: () => void
    onclose: () => void
  }
  const { pad, worksOffline, showTurns, onclose }: Props = $props()

  const { rules, preset, name } = $derived(pad.kept.choice)
  let showsPlayers = $state(false)

  async function end() {
    if (!(await confirm(padWords.menu.confirmEnd))) return
    pad.write({ type: 'end' })
    onclose()
  }
</script>

{#if showsPlayers}
  <PlayersSheet {pad} {onclose} />
{:else}
  <Sheet title={t.menu.title} {onclose}>
    <div class="split">
      <button class="button" onclick={showTurns}>{padWords.turns.title}</button>
      <button class="button" onclick={() => (showsPlayers = true)}>{t.menu.players}</button>
    </div>
    <a class="button" href="pad#new">{padWords.menu.newGame}</a>
    {#if !pad.game.over}<button class="button danger" onclick={end}>
        {padWords.menu.end}
      </button>{/if}
    <section class="panel stack">
      <div>
        <h2 class="label">{t.rules.preset}</h2>
        <strong>{name ?? titleOf(rules, preset)}</strong>
        <p class="note">{summaryOf(rules)}</p>
      </div>
      <Differences {rules} {preset} />
    </section>
    <section class="panel"><Scoring {rules} /></section>
    <p class="note">{padWords.menu.keys}</p>
    <p class="note">
      {padWords.menu[worksOffline ? 'offline' : isSecureContext ? 'notOffline' : 'plainHttp']}
    </p>
    <LanguageSelect />
  </Sheet>
{/if}
