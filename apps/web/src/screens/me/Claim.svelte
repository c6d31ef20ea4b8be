<!-- @component Takes a key or a recovery link, typed or in the address. Nothing changes without a tap. -->
<script lang="ts">
  import KeyRound from '@lucide/svelte/icons/key-round'
  import type { Result } from '@tenk/client'
  import { parseLinkKey, type Person, type Profile } from '@tenk/protocol'
  import { isSameName } from '@tenk/rules'
  import { untrack } from 'svelte'
  import { api } from '../../device/api.ts'
  import { router } from '../../device/router.svelte.ts'
  import { t } from '../../i18n/index.ts'
  import PersonSwitch from '../../people/PersonSwitch.svelte'
  import { pick } from '../../people/pick.ts'
  import { me } from '../../people/profile.svelte.ts'
  import { shownSelf, switchTo } from '../../people/who.svelte.ts'
  import { Action } from '../../ui/action.svelte.ts'
  import Avatar from '../../ui/Avatar.svelte'
  import Name from '../../ui/Name.svelte'
  import { Request } from '../../ui/request.svelte.ts'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import { isolate } from '../../ui/shown-name.ts'
  import Empty from '../../ui/Empty.svelte'
  import Page from '../../ui/Page.svelte'
  import Warning from '../../people/Warning.svelte'
  import { meWords } from '../../people/words/index.ts'

  type Ticket = { key: string } | { secret: string }
  /** For each of this device's people, who they are on the other; null for someone else. */
  type Same = Record<string, string | null>

  /** A messenger may have escaped a link's `=`. An installed game has no address bar to open one in. */
  function ticketIn(text: string): Ticket | undefined {
    const [key, secret] = [parseLinkKey(text), /secret(?:=|%3D)([\da-f]+)/i.exec(text)?.[1]]
    return secret ? { secret } : key ? { key } : undefined
  }

  const { recovering }: { recovering: boolean } = $props()

  const given = $derived(ticketIn(router.hash))
  let typed = $state('')
  let refused = $state<string>()
  let entered = $state.raw<Ticket>()
  const ticket = $derived(entered ?? given)
  let done = $state(false)

  const preview = new Request(
    (signal) => api('POST /api/me/links/preview', { body: ticket ?? { key: '' }, signal }),
    { key: () => ticket, when: () => ticket !== undefined && !done },
  )
  const action = new Action('shown')
  const reasons: Partial<Record<string, string>> = $derived({
    invalid_key: ticket && 'secret' in ticket ? meWords.recovery.wrong : meWords.link.wrongKey,
    limit_reached: meWords.link.full,
  })

  function enter(event: SubmitEvent) {
    event.preventDefault()
    entered = ticketIn(typed)
    if (!entered) refused = typed
  }

  /** Asks about each person here whose name is not known there. Null if one is left unanswered. */
  async function match(here: Person[], there: Person[]): Promise<Same | null> {
    const hasNamesake = (person: Person, among: Person[]) =>
      among.some(({ name }) => isSameName(name, person.name))
    const same: Same = {}
    let open = there.filter((person) => !hasNamesake(person, here))
    for (const person of here.filter((it) => !hasNamesake(it, there))) {
      if (open.length === 0) break
      const nameOf = ({ name }: Person) => isolate(name || t.who.noName)
      const answer = await pick(t.who.question(nameOf(person)), t.who.why, [
        ...open.map((it) => ({ label: meWords.people.same(nameOf(it)), value: it.id })),
        { label: t.who.other, value: '' },
      ])
      if (answer === null) return null
      same[person.id] = answer || null
      open = open.filter(({ id }) => id !== answer)
    }
    return same
  }

  /** What was sent first, so that another attempt asks nothing again. */
  let sent: { ticket: Ticket; same: Same; self?: string } | undefined

  /** Null if a question was left unanswered. */
  async function claim(ticket: Ticket, there: Person[]): Promise<Result<Profile | null>> {
    if (sent?.ticket !== ticket) {
      const now = await me.ask('GET /api/me/profile')
      if (!now.ok) return now
      const same = preview.value?.own ? {} : await match(now.value.people, there)
      if (!same) return { ok: true, value: null }
      sent = { ticket, same, self: me.person?.id }
    }
    const { same } = sent
    return 'key' in ticket
      ? me.ask('POST /api/me/links/claim', { body: { ...ticket, same } })
      : me.ask('POST /api/me/recovery/claim', { body: { ...ticket, same } })
  }

  function finish(profile: Profile | null) {
    if (!profile) return
    const [moved] = preview.value?.kind === 'move' ? preview.value.people : []
    const self = moved
      ? (me.withId(moved.id) ?? me.named(moved.name))
      : me.withId(sent?.same[sent.self ?? ''] ?? undefined)
    switchTo(self ?? me.person ?? me.people[0] ?? { name: '' })
    done = true
    router.dropHash()
  }

  // The tap was made before a reload, and only its answer is missing.
  $effect(() => {
    if (preview.value?.claimed)
      untrack(() => void action.run(() => me.ask('GET /api/me/profile'), finish))
  })
</script>

{#if done}
  {const who = $derived(shownSelf())}
  <Page title={meWords.link.done} note={meWords.link.doneWhy}>
    {#if me.person && who}<p class="panel row self"><Avatar {who} /><Name {who} /></p>{/if}
    <PersonSwitch />
    <a class="button primary big last" href="./">{meWords.link.go}</a>
  </Page>
{:else if ticket && preview.value}
  {const { kind, people } = $derived(preview.value)}
  {const name = $derived(isolate(people[0]?.name || t.who.noName))}
  <Page
    back="me"
    title={meWords.link.title}
    note={kind === 'move' ? meWords.link.moves(name) : undefined}
  >
    {#if kind === 'link'}<Warning text={meWords.link.takes} />{/if}
    <div class="stack last">
      {#if action.failed}<RequestStatus request={action} failed={reasons[action.failed]} />{/if}
      <button
        class="button primary big"
        aria-busy={action.waiting}
        onclick={() => action.run(() => claim(ticket, people), finish)}
      >
        {meWords.link.use}
      </button>
    </div>
  </Page>
{:else if ticket === given && preview.waiting}
  <Page back="me" title={meWords.link.title}><RequestStatus request={preview} /></Page>
{:else}
  <Page back="me" title={meWords.link.title}>
    <Empty
      icon={KeyRound}
      title={meWords.link.enter}
      note={recovering && !ticket ? meWords.recovery.wrong : meWords.link.where}
    />
    <form class="stack last" onsubmit={enter}>
      <label class="panel field">
        <span class="label">{meWords.link.key}</span>
        <input
          class="input"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck="false"
          enterkeyhint="go"
          aria-invalid={refused === typed}
          bind:value={typed}
        />
      </label>
      {#if refused === typed}
        <p class="note fault" role="alert">{meWords.link.badKey}</p>
      {:else if preview.failed}
        <RequestStatus request={preview} failed={reasons[preview.failed]} />
      {/if}
      <button class="button primary big" aria-busy={preview.waiting}>{meWords.link.next}</button>
    </form>
  </Page>
{/if}

<style>
  .last {
    margin-top: auto;
  }

  .self {
    justify-content: center;
    font-size: 1.25rem;
  }

  input {
    font-family: ui-monospace, monospace;
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }
</style>
