<!-- @component The table's game in one line, which leads to its rules. -->
<script lang="ts">
  import Dice5 from '@lucide/svelte/icons/dice-5'
  import { PRESET_TURNS, presetOf } from '@tenk/rules'
  import { t } from '../../../i18n/index.ts'
  import { sheetWords } from '../../../i18n/sheets.ts'
  import Differences from '../../../rules/Differences.svelte'
  import { keptTitleOf } from '../../../rules/house-rules.ts'
  import { minutesOf } from '../../../rules/minutes.ts'
  import { changesInEffect } from '../../../rules/wording.ts'
  import { gameWords } from '../../../rules/words/index.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import Card from '../../../ui/Card.svelte'
  import Row from '../../../ui/Row.svelte'
  import { isolate } from '../../../ui/shown-name.ts'
  import { expectedPlayers } from './next-game.ts'

  const { session }: { session: Session } = $props()

  const { rules, preset, clockSeconds } = $derived(session.room)
  const note = $derived.by(() => {
    const known = presetOf(rules)
    const live = [
      known && gameWords.about(minutesOf(PRESET_TURNS[known], expectedPlayers(session))),
      clockSeconds && `${sheetWords.menu.clock} ${sheetWords.menu.seconds(clockSeconds)}`,
    ]
    const goal = [gameWords.dice(rules.dice), t.rules.summary.target(rules.target)]
    return [...goal, ...(session.slow ? [] : live)].filter(Boolean).join(' · ')
  })
</script>

<Row
  icon={Dice5}
  title={isolate(keptTitleOf({ rules, preset }))}
  {note}
  onclick={() => session.open('rules')}
/>
{#if changesInEffect(rules, preset).length > 0}<Card><Differences {rules} {preset} /></Card>{/if}
