<!-- @component Renames the players, lets one leave, and deals a latecomer in. -->
<script lang="ts">
  import { MAX_PLAYERS, seatName } from '@tenk/rules'
  import { untrack } from 'svelte'
  import { t } from '../../i18n/index.ts'
  import { padWords } from './words/index.ts'
  import { confirm } from '../../ui/question.svelte.ts'
  import Sheet from '../../ui/Sheet.svelte'
  import NameInput from './NameInput.svelte'
  import type { Pad } from './pad.svelte.ts'
  import { typedName } from './wording.ts'

  const { pad, onclose }: { pad: Pad; onclose: () => void } = $props()

  const { game } = $derived(pad)
  const count = $derived(game.scores.length)
  const typed = $state(untrack(() => pad.kept.names.map(typedName)))
  let latecomer = $state('')

  function rename(player: number, text: string) {
    typed[player] = text
    const name = seatName(text, player + 1)
    if (name) pad.rename(pad.kept.names.map((old, at) => (at === player ? name : old)))
  }

  async function leave(player: number) {
    if (!(await confirm(padWords.players.confirmLeave(pad.nameOf(player))))) return
    pad.write({ type: 'quit', player })
    onclose()
  }

  function dealIn(event: SubmitEvent) {
    event.preventDefault()
    const name = seatName(latecomer, count + 1)
    if (!name) return
    pad.dealIn(name)
    onclose()
  }
</script>

<Sheet title={t.menu.players} {onclose}>
  <ol class="panel stack">
    {#each pad.names as who, player (player)}
      <li>
        <NameInput
          place={player + 1}
          value={typed[player] ?? who.typed}
          oninput={(text) => rename(player, text)}
        >
          {#if game.out.includes(player)}
            <span class="note">{t.seat.left}</span>
          {:else if !game.over}
            <button class="button small" onclick={() => leave(player)}>
              <span class="unseen">{who.name}:</span>{padWords.players.leaves}
            </button>
          {/if}
        </NameInput>
      </li>
    {/each}
  </ol>
  {#if !game.over && game.closer === null && count < MAX_PLAYERS}
    <form class="panel field" onsubmit={dealIn}>
      <h2 class="label">{padWords.players.latecomer}</h2>
      <NameInput place={count + 1} value={latecomer} oninput={(text) => (latecomer = text)}>
        <button class="button small">{padWords.players.dealIn}</button>
      </NameInput>
    </form>
  {/if}
</Sheet>
