<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag'
  import List from '@lucide/svelte/icons/list'
  import Plus from '@lucide/svelte/icons/plus'
  import Tv from '@lucide/svelte/icons/tv'
  import Users from '@lucide/svelte/icons/users'
  import { t } from '../../i18n/index.ts'
  import { padWords } from './words/index.ts'
  import Differences from '../../rules/Differences.svelte'
  import Scoring from '../../rules/Scoring.svelte'
  import { summaryOf, titleOf } from '../../rules/wording.ts'
  import Card from '../../ui/Card.svelte'
  import { confirm } from '../../ui/question.svelte.ts'
  import Row from '../../ui/Row.svelte'
  import Sheet from '../../ui/Sheet.svelte'
  import LiveSheet from './LiveSheet.svelte'
  import type { Pad } from './pad.svelte.ts'
  import PlayersSheet from './PlayersSheet.svelte'
  import SaveStatus from './SaveStatus.svelte'

  interface Props {
    pad: Pad
    worksOffline: boolean
    showTurns: () => void
    onclose: () => void
  }
  const { pad, worksOffline, showTurns, onclose }: Props = $props()

  const { rules, preset, name } = $derived(pad.kept.choice)
  let shows = $state<'players' | 'live'>()

  async function end() {
    if (!(await confirm(padWords.menu.confirmEnd))) return
    pad.write({ type: 'end' })
    onclose()
  }
</script>

{#if shows === 'players'}
  <PlayersSheet {pad} {onclose} />
{:else if shows === 'live'}
  <LiveSheet {pad} {onclose} />
{:else}
  <Sheet title={t.menu.title} {onclose}>
    <Card>
      <Row icon={List} title={padWords.turns.title} onclick={showTurns} />
      <Row icon={Users} title={t.menu.players} onclick={() => (shows = 'players')} />
      <Row icon={Tv} title={padWords.live.show} onclick={() => (shows = 'live')} />
      <Row icon={Plus} title={padWords.menu.newGame} href="pad#new" />
      {#if !pad.game.over}<Row icon={Flag} title={padWords.menu.end} onclick={end} danger />{/if}
    </Card>
    <SaveStatus {pad} />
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
  </Sheet>
{/if}
