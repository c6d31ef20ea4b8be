<!-- @component Puts a finished game into a club's standings, or takes it out again. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import { api } from '../../device/api.ts'
  import { clubWords, explainForPad } from '../../clubs/words/index.ts'
  import { padWords } from './words/index.ts'
  import { announcer } from '../../ui/announcer.svelte.ts'
  import { confirm } from '../../ui/question.svelte.ts'
  import SendButton from '../../ui/SendButton.svelte'
  import ClubCheck from './ClubCheck.svelte'
  import ClubSheet from './ClubSheet.svelte'
  import type { Pad } from './pad.svelte.ts'

  const { pad, winner }: { pad: Pad; winner: number } = $props()

  const { id, club } = $derived(pad.kept)
  const entry = $derived(club && `${club.code} ${id}`)
  let choosing = $state(false)
  let fault = $state('')
  /** Why this device cannot change the game in its club. */
  let barred = $state<'not_member' | 'not_organiser' | null>(null)
  $effect.pre(() => {
    void entry
    untrack(() => ([barred, fault] = [null, '']))
  })

  async function takeOut(code: string, name: string) {
    const [games, game] = [pad.games, id]
    if (!(await confirm(padWords.club.confirmOut(name)))) return
    const answer = await api('DELETE /api/clubs/:code/real-dice/:id', { code, id: game })
    fault = ''
    if (answer.ok || answer.code === 'club_not_found') {
      games.setClub(game, undefined)
      announcer.show(padWords.club.takenOut)
    } else if (answer.code === 'not_member' || answer.code === 'not_organiser') barred = answer.code
    else fault = explainForPad(answer.code)
  }
</script>

{#if club && barred}
  <section class="panel stack">
    <p role="status">{clubWords.pad[barred](club.name)}</p>
    <button class="button" onclick={() => pad.games.setClub(id, undefined)}>
      {clubWords.pad.untie}
    </button>
  </section>
{:else if club}
  <section class="panel stack">
    <p role="status">
      {club.sure ? padWords.club.counts(club.name) : padWords.club.unsure(club.name)}
    </p>
    <div class="split">
      {#if club.sure}<a class="button" href="c/{club.code}">{padWords.club.standings}</a>
      {:else}<button class="button" onclick={() => (choosing = true)}>
          {padWords.club.sendAgain}
        </button>{/if}
      <SendButton onclick={() => takeOut(club.code, club.name)}>{padWords.club.takeOut}</SendButton>
    </div>
    {#if fault}<p class="note fault" role="alert">{fault}</p>{/if}
  </section>
{:else}
  <button class="button" onclick={() => (choosing = true)}>{padWords.club.add}</button>
{/if}

{#if club}<ClubCheck games={pad.games} {id} {club} onchecked={(why) => (barred = why)} />{/if}
{#if choosing}<ClubSheet {pad} {winner} onclose={() => (choosing = false)} />{/if}
