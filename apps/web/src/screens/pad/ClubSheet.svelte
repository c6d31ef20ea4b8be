<!-- @component Asks which club a game goes into, and which of its members played. -->
<script lang="ts">
  import { isWorthResending, type Club } from '@tenk/protocol'
  import { api } from '../../device/api.ts'
  import { explainForPad } from '../../clubs/words/index.ts'
  import { padWords } from './words/index.ts'
  import { Request } from '../../ui/request.svelte.ts'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import SendButton from '../../ui/SendButton.svelte'
  import Sheet from '../../ui/Sheet.svelte'
  import { clubGameOf, membersNamed } from './club-game.ts'
  import type { Pad } from './pad.svelte.ts'

  const { pad, winner, onclose }: { pad: Pad; winner: number; onclose: () => void } = $props()

  type Named = Pick<Club, 'code' | 'name'>

  const me = new Request((signal) => api('GET /api/me', { signal }))
  /** A game that may be in a club already can go into no other. */
  const clubs = $derived(pad.kept.club ? [pad.kept.club] : (me.value?.clubs ?? []))
  let picked = $state<string>()
  const code = $derived((clubs.find((each) => each.code === picked) ?? clubs[0])?.code ?? '')
  const club = new Request((signal) => api('GET /api/clubs/:code', { code, signal }), {
    key: () => code,
    when: () => code !== '',
  })

  const members = $derived(club.value?.members.filter(({ mergedInto }) => !mergedInto) ?? [])
  const typedNames = $derived(JSON.stringify(pad.names.map(({ typed }) => typed)))
  let chosen = $derived(membersNamed(JSON.parse(typedNames) as string[], members))
  let fault = $state('')

  /** A member is one player, so whoever had them becomes a guest. */
  function choose(player: number, member: string) {
    chosen = chosen.map((old, at) => (at === player ? member : old === member ? '' : old))
    fault = ''
  }

  async function send({ code, name }: Named) {
    if (chosen.filter(Boolean).length < 2) return void (fault = padWords.club.needsTwo)
    const [close, { games }, { id, club: before }] = [onclose, pad, pad.kept]
    const game = clubGameOf(pad, winner, chosen)
    // Noted first, since the club may get the game even if its answer is lost.
    games.setClub(id, { code, name, sure: false })
    const answer = await api('PUT /api/clubs/:code/real-dice/:id', { code, id, body: game })
    if (answer.ok) {
      games.setClub(id, { code, name, sure: true })
      return close()
    }
    fault = explainForPad(answer.code)
    if (!isWorthResending(answer.code)) games.setClub(id, before)
  }
</script>

<Sheet title={padWords.club.add} {onclose}>
  {#if me.value && clubs.length === 0}<p>{padWords.club.none}</p>{/if}
  {#if clubs.length > 1}
    <label class="field">
      <span class="label">{padWords.club.club}</span>
      <select class="input" value={code} onchange={(event) => (picked = event.currentTarget.value)}>
        {#each clubs as each (each.code)}<option value={each.code}>{each.name}</option>{/each}
      </select>
    </label>
  {/if}
  {#if club.value}
    <p class="note">{padWords.club.whoPlayed(club.value.name)}</p>
    <div class="panel stack">
      {#each pad.names as who, player (player)}
        <label class="row">
          <strong>{who.name}</strong>
          <select
            class="input"
            value={chosen[player]}
            onchange={(event) => choose(player, event.currentTarget.value)}
          >
            <option value="">{padWords.club.guest}</option>
            {#each members as { id, name } (id)}<option value={id}>{name}</option>{/each}
          </select>
        </label>
      {/each}
    </div>
  {/if}
  {#snippet footer()}
    {const request = $derived(code === '' ? me : club)}
    {const found = $derived(club.value)}
    <RequestStatus
      {request}
      failed={request.failed === 'unavailable'
        ? padWords.club.offline
        : request.failed
          ? explainForPad(request.failed)
          : undefined}
    />
    {#if fault}<p class="note fault" role="alert">{fault}</p>{/if}
    {#if found}
      <SendButton class="button primary" onclick={() => send(found)}>
        {padWords.club.send}
      </SendButton>
    {/if}
  {/snippet}
</Sheet>

<style>
  .row {
    flex-wrap: wrap;
    row-gap: 0.125rem;
    overflow-wrap: anywhere;
  }

  .row > * {
    flex: 1 1 7rem;
  }
</style>
