<!-- @component A person's name and look. One of several can also be joined to another, sent on or erased. -->
<script lang="ts">
  import type { Person } from '@tenk/protocol'
  import { tidyText } from '@tenk/rules'
  import { untrack } from 'svelte'
  import { t } from '../../i18n/index.ts'
  import { pick } from '../../people/pick.ts'
  import { me } from '../../people/profile.svelte.ts'
  import { shownPeople, switchTo } from '../../people/who.svelte.ts'
  import { Action } from '../../ui/action.svelte.ts'
  import NameField from '../../ui/NameField.svelte'
  import { confirm } from '../../ui/question.svelte.ts'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import SendButton from '../../ui/SendButton.svelte'
  import Sheet from '../../ui/Sheet.svelte'
  import { isolate } from '../../ui/shown-name.ts'
  import LookPicker from './LookPicker.svelte'
  import { meWords } from '../../people/words/index.ts'

  interface Props {
    /** Someone new, if absent. */
    person?: Person
    /** They are using this device. */
    isSelf?: boolean
    onsend: (person: Person) => void
    onclose: () => void
  }
  const props: Props = $props()
  const { person, isSelf, onsend, onclose } = untrack(() => ({ ...props }))
  const form = $props.id()

  const first = person ?? { name: '', look: null }
  const shownName = $derived(isolate(first.name || t.who.noName))
  let name = $state(first.name)
  let look = $state.raw(first.look)
  let tried = $state(false)
  const isEmpty = $derived(tidyText(name) === '')
  const action = new Action('shown')
  const reasons: Partial<Record<string, string>> = $derived({
    ...meWords.refusals,
    name_taken: t.who.taken,
  })

  /** Closes the sheet. This device goes on as `self`, if it was this person's. */
  function finish(self?: Person) {
    if (isSelf && self) switchTo(self)
    onclose()
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault()
    tried = true
    if (isEmpty) return
    const body = { name, look }
    void action.run(
      () =>
        person
          ? me.ask('PUT /api/me/people/:id', { id: person.id, body })
          : me.ask('POST /api/me/people', { body }),
      () => finish(me.withId(person?.id) ?? me.named(name)),
    )
  }

  /** A request whose answer was lost has removed them already, and so is refused the second time. */
  async function remove(id: string, ask: () => ReturnType<typeof me.ask>, heir?: string) {
    async function askOnce() {
      const answer = await ask()
      if (answer.ok || answer.code !== 'not_found') return answer
      const now = await me.ask('GET /api/me/profile')
      return me.withId(id) ? answer : now
    }
    await action.run(askOnce, () => finish(me.withId(heir)))
  }

  async function join({ id }: Person) {
    const others = shownPeople().filter((it) => it.person.id !== id)
    const into = await pick(
      t.who.question(shownName),
      meWords.people.joinWhy,
      others.map((it) => ({ label: meWords.people.same(it.who.name), value: it.person.id })),
    )
    if (into)
      await remove(id, () => me.ask('POST /api/me/people/:id/merge', { id, body: { into } }), into)
  }

  async function erase({ id }: Person) {
    if (await confirm(meWords.people.eraseAsk(shownName)))
      await remove(id, () => me.ask('POST /api/me/people/:id/erase', { id }))
  }

  const hide = ({ id }: Person) => remove(id, () => me.ask('DELETE /api/me/people/:id', { id }))
</script>

<Sheet
  title={isSelf ? meWords.page.change : person ? shownName : meWords.people.add}
  {onclose}
  unsaved={name !== first.name || look !== first.look}
>
  <form class="stack" id={form} {onsubmit}>
    <NameField label={meWords.person.name} focus={first.name === ''} bind:value={name} />
    {#if first.name !== '' && name !== first.name}<p class="note">{meWords.person.later}</p>{/if}
    <LookPicker {name} bind:look />
  </form>
  {#if person && me.isShared}
    <button class="button" onclick={() => onsend(person)}>{t.who.continue}</button>
    <SendButton onclick={() => join(person)}>{meWords.people.join}</SendButton>
    <div class="split">
      {#if !isSelf}<SendButton onclick={() => hide(person)}>
          {meWords.people.remove}
        </SendButton>{/if}
      <SendButton class="button danger" onclick={() => erase(person)}>
        {meWords.people.eraseAsk(shownName).yes}
      </SendButton>
    </div>
    {#if !isSelf}<p class="note">{meWords.people.removeWhy}</p>{/if}
  {/if}
  {#snippet footer()}
    {#if tried && isEmpty}<p class="note fault" role="alert">{meWords.person.noName}</p>{/if}
    {#if action.failed}<RequestStatus request={action} failed={reasons[action.failed]} />{/if}
    <button class="button primary" {form} aria-busy={action.waiting}>{meWords.person.save}</button>
  {/snippet}
</Sheet>
