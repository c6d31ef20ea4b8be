<!-- @component What a member can change about themselves, and an organiser about anyone. -->
<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown'
  import KeyRound from '@lucide/svelte/icons/key-round'
  import Merge from '@lucide/svelte/icons/merge'
  import Pencil from '@lucide/svelte/icons/pencil'
  import Split from '@lucide/svelte/icons/split'
  import UserMinus from '@lucide/svelte/icons/user-minus'
  import type { ChangeMember } from '@tenk/protocol'
  import { untrack } from 'svelte'
  import { api } from '../../device/api.ts'
  import { router } from '../../device/router.svelte.ts'
  import { clubWords } from '../../clubs/words/index.ts'
  import { locale } from '../../i18n/index.ts'
  import { announcer } from '../../ui/announcer.svelte.ts'
  import Form from '../../ui/Form.svelte'
  import NameField from '../../ui/NameField.svelte'
  import { confirm } from '../../ui/question.svelte.ts'
  import Row from '../../ui/Row.svelte'
  import { isolate } from '../../ui/shown-name.ts'
  import type { Member, OpenClub } from './open-club.svelte.ts'

  const { club, member }: { club: OpenClub; member: Member } = $props()

  let editing = $state<'name' | 'merge' | null>(null)
  let name = $state(untrack(() => member.name))
  let mergedInto = $state('')

  const which = $derived({ code: club.code, id: member.id })
  const others = $derived(club.members.filter((it) => it.id !== member.id && !it.mergedInto))
  const head = $derived(club.member(member.mergedInto))

  async function change(wanted: ChangeMember) {
    const send = () => api('PATCH /api/clubs/:code/members/:id', { ...which, body: wanted })
    if (!(await club.action.run(send, club.refresh))) return
    editing = null
    announcer.show(clubWords.menu.saved)
  }

  async function handOver() {
    if (await confirm(clubWords.members.handOver(member.who.name))) {
      await change({ organiser: true, handOver: true })
    }
  }

  async function takeRole() {
    if (!member.you || (await confirm(clubWords.members.stepDown)))
      await change({ organiser: false })
  }

  async function remove() {
    const { you } = member
    const { route } = router
    const isSame = (it: Member) => (it.mergedInto ?? it.id) === (member.mergedInto ?? member.id)
    const staysIn = club.members.some((it) => it.you && !isSame(it))
    const names = locale.format.list([
      ...new Set(club.members.filter(isSame).map((it) => isolate(it.name))),
    ])
    if (!(await confirm(you ? clubWords.members.leave : clubWords.members.remove(names)))) return
    await club.action.run(
      () => api('DELETE /api/clubs/:code/members/:id', which),
      () => {
        if (you && !staysIn) return club.goToClubs()
        if (router.route === route) router.go(`c/${club.code}`)
      },
    )
  }
</script>

{#if editing === 'name'}
  <Form action={clubWords.menu.save} onsubmit={() => change({ name })}>
    <NameField label={clubWords.members.name} bind:value={name} />
  </Form>
{:else}
  <Row icon={Pencil} title={clubWords.members.rename} onclick={() => (editing = 'name')} />
{/if}

{#if club.view.organiser}
  {#if head}
    <Row
      icon={Split}
      title={clubWords.members.part(head.who.name)}
      onclick={() => change({ mergedInto: null })}
    />
  {:else if editing === 'merge'}
    <Form action={clubWords.members.merge} onsubmit={() => change({ mergedInto })}>
      <label class="field">
        <span class="label">{clubWords.members.mergeWith}</span>
        <select
          class="input"
          required
          onchange={(event) => (mergedInto = event.currentTarget.value)}
          {@attach (select) => select.focus()}
        >
          <option value="">…</option>
          {#each others as { id, who } (id)}<option value={id}>{who.name}</option>{/each}
        </select>
      </label>
      <p class="note">{clubWords.members.mergeWhy}</p>
    </Form>
  {:else if others.length > 0}
    <Row icon={Merge} title="{clubWords.members.mergeWith}…" onclick={() => (editing = 'merge')} />
  {/if}

  {#if member.organiser}
    <Row
      icon={KeyRound}
      title={member.you ? clubWords.members.stepDown.yes : clubWords.members.unshare}
      onclick={takeRole}
    />
  {:else if !member.you && !member.byName}
    <Row
      icon={KeyRound}
      title={clubWords.members.share}
      onclick={() => change({ organiser: true })}
    />
    <Row icon={Crown} title={clubWords.members.handOverAction} onclick={handOver} />
  {/if}
{/if}
<Row
  icon={UserMinus}
  title={member.you ? clubWords.members.leave.yes : clubWords.members.removeAction}
  onclick={remove}
  danger
/>
