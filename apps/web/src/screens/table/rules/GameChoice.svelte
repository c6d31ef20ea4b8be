<!-- @component The host's choice of game: three cards, what the chosen one means, and the way to the rest. -->
<script lang="ts">
  import { t } from '../../../i18n/index.ts'
  import Differences from '../../../rules/Differences.svelte'
  import GameCards from '../../../rules/GameCards.svelte'
  import { keepHouseRules, useForNextTable, withKeptName } from '../../../rules/house-rules.ts'
  import type { TableRules } from '../../../rules/table-rules.ts'
  import { summaryOf } from '../../../rules/wording.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import Card from '../../../ui/Card.svelte'
  import { expectedPlayers, setRules } from './next-game.ts'

  const { session }: { session: Session } = $props()

  const current = $derived(withKeptName(session.room))

  /** House rules that give way stay among this device's choices. */
  async function choose(choice: TableRules) {
    const before = current
    if (!(await setRules(session, choice))) return
    keepHouseRules(before)
    useForNextTable(choice)
  }
</script>

<GameCards {current} onchoose={choose} players={expectedPlayers(session)} />
<Card>
  <p class="note">{summaryOf(current.rules)}</p>
  <Differences rules={current.rules} preset={current.preset} />
  <div class="split">
    <button class="button" onclick={() => session.open('rules')}>{t.rules.title}</button>
    <button class="button" onclick={() => session.open('ruleSets')}>{t.rules.edit}</button>
  </div>
</Card>

<style>
  .split > .button {
    flex-basis: auto;
  }
</style>
