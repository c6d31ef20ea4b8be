<!-- @component Puts a finished game into a club's standings, or takes it out again. -->
<script lang="ts">
  import { api } from '../../device/api.ts'
  import { p } from '../../i18n/pad.ts'
  import { explain } from '../../i18n/refusals.ts'
  import { announcer } from '../../ui/announcer.svelte.ts'
  import { confirm } from '../../ui/question.svelte.ts'
  import SendButton from '../../ui/SendButton.svelte'
  import { pathInClub } from './club-game.ts'
  import ClubCheck from './ClubCheck.svelte'
  import ClubSheet from './ClubSheet.svelte'
  import type { Pad } from './pad.svelte.ts'

  const { pad, winner }: { pad: Pad; winner: number } = $props()

  const { id, club } = $derived(pad.kept)
  let choosing = $state(false)
  let fault = $state('')

  async function takeOut(code: string, name: string) {
    const [games, game] = [pad.games, id]
    if (!(await confirm(p.club.confirmOut(name)))) return
    const answer = await api('DELETE', pathInClub(code, game))
    const isGone = answer.ok || answer.code === 'club_not_found'
    fault = isGone ? '' : explain(answer.code)
    if (!isGone) return
    games.setClub(game, undefined)
    announcer.show(p.club.takenOut)
  }
</script>

{#if club}
  <section class="panel stack">
    <p role="status">{club.sure ? p.club.counts(club.name) : p.club.unsure(club.name)}</p>
    <div class="split">
      {#if club.sure}<a class="button" href="c/{club.code}">{p.club.standings}</a>
      {:else}<button class="button" onclick={() => (choosing = true)}>
          {p.club.sendAgain}
        </button>{/if}
      <SendButton onclick={() => takeOut(club.code, club.name)}>{p.club.takeOut}</SendButton>
    </div>
    {#if fault}<p class="note fault" role="alert">{fault}</p>{/if}
  </section>
{:else}
  <button class="button" onclick={() => (choosing = true)}>{p.club.add}</button>
{/if}

{#if club?.sure}<ClubCheck games={pad.games} {id} code={club.code} />{/if}
{#if choosing}<ClubSheet {pad} {winner} onclose={() => (choosing = false)} />{/if}
