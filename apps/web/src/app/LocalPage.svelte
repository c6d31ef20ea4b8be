<!-- @component The game without the server: the one that was just asked for or is under way, or else who is to play. -->
<script lang="ts">
  import { BOT_NAMES, seatName } from '@tenk/rules'
  import { takeWish } from '../device/local-game.ts'
  import { router } from '../device/router.svelte.ts'
  import { settings } from '../device/settings.svelte.ts'
  import { nextRules } from '../rules/house-rules.ts'
  import { readRules } from '../rules/table-rules.ts'
  import { NextGame } from '../screens/local/next-game.svelte.ts'
  import Setup from '../screens/local/Setup.svelte'
  import LocalTablePage from './LocalTablePage.svelte'

  const next = new NextGame()
  const { rules, rival } = takeWish() ?? {}
  const choice = readRules(typeof rules === 'string' ? { preset: rules } : rules) ?? nextRules()
  const ownName = seatName(settings.name.value, 1) ?? 'Player 1'

  if (rival) {
    const players = [
      { name: ownName, bot: null },
      { name: BOT_NAMES[rival], bot: rival },
    ]
    void next.startHere({ ...choice, players, starter: 0 })
  }
</script>

{#if next.game && router.hash !== '#new'}
  {#key next.game}<LocalTablePage game={next.game} {next} />{/key}
{:else}
  <Setup {next} first={choice} />
{/if}
