<!-- @component A table's club between games: the offer to make one, its invitation, and the ways to it and out of it. -->
<script lang="ts">
  import Users from '@lucide/svelte/icons/users'
  import type { TableClub } from '@tenk/protocol'
  import { api } from '../device/api.ts'
  import { router } from '../device/router.svelte.ts'
  import { clubWords, explainForClub } from './words/index.ts'
  import { announcer } from '../ui/announcer.svelte.ts'
  import { confirm } from '../ui/question.svelte.ts'
  import { Request } from '../ui/request.svelte.ts'
  import { Action } from '../ui/action.svelte.ts'
  import SendButton from '../ui/SendButton.svelte'
  import { isolate } from '../ui/shown-name.ts'
  import Keep from './Keep.svelte'
  import Row from '../ui/Row.svelte'

  interface Props {
    /** The table's code, and that of its club. */
    code: string
    club?: string | null
    /** A game has just ended. */
    over: boolean
    /** For a new club, or empty. */
    name: string
  }
  const { code, club, over, name }: Props = $props()

  const request = new Request((signal) => api('GET /api/rooms/:code/club', { code, signal }), {
    key: () => `${code} ${club}`,
  })
  // The last answer stays until the next, or the page would shrink and move a link under the finger.
  let known = $state.raw<TableClub | null>(null)
  $effect.pre(() => {
    if (request.value) known = request.value
  })

  async function join(to: NonNullable<TableClub['club']>, who: TableClub['invited'][number]) {
    const answer = await api('POST /api/clubs/:code/members', {
      code: to.code,
      body: { ...who, askIfTaken: !to.member },
    })
    // The club's page asks whether they are the member who has this name.
    if (!answer.ok && answer.code === 'name_taken') return router.go(`c/${to.code}`)
    announcer.show(answer.ok ? clubWords.join.done(isolate(to.name)) : explainForClub(answer.code))
    request.retry()
  }

  const action = new Action(explainForClub)

  async function takeOut() {
    if (!(await confirm(clubWords.make.takeOut))) return
    if (await action.run(() => api('DELETE /api/rooms/:code/club', { code })))
      announcer.show(clubWords.make.takenOut)
    request.retry()
  }
</script>

{#if known?.club}
  {const own = $derived(known.club)}
  {#each known.invited as who (who.person)}
    <Row
      icon={Users}
      current
      title={clubWords.join.as(isolate(who.name), isolate(own.name))}
      note={clubWords.join.gamesCount}
      onclick={() => join(own, who)}
    />
  {/each}
  {#if own.member}<Row
      icon={Users}
      href="c/{own.code}"
      title={isolate(own.name)}
      note={clubWords.join.open}
    />{/if}
{:else if over && known?.owner && !known.inClub}
  <Keep table={code} {name} clubs={known.clubs} onchange={request.retry} />
{/if}
{#if known?.owner && known.inClub}
  {#if !known.club?.member}<p class="note">{clubWords.make.othersClub}</p>{/if}
  <SendButton class="link" onclick={takeOut}>{clubWords.make.takeOut.yes}</SendButton>
{/if}
