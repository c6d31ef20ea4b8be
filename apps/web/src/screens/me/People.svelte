<!-- @component The people who share this player's devices. -->
<script lang="ts">
  import type { Person } from '@tenk/protocol'
  import { meWords } from './words/index.ts'
  import { me } from '../../people/profile.svelte.ts'
  import Avatar from '../../ui/Avatar.svelte'
  import Icon from '../../ui/Icon.svelte'
  import Name from '../../ui/Name.svelte'
  import { shownNames } from '../../ui/shown-name.ts'
  import PersonSheet from './PersonSheet.svelte'
  import Section from './Section.svelte'

  let edited = $state.raw<Person | 'new'>()
  const onclose = () => (edited = undefined)
</script>

<Section title={meWords.people.title} why={meWords.people.why}>
  {#if me.others.length > 0}
    <ul>
      {#each shownNames(me.others) as who, place (who.name)}
        <li>
          <button
            class="row"
            aria-label={meWords.people.change(who.name)}
            onclick={() => (edited = me.others[place])}
          >
            <Avatar {who} /><span class="grow"><Name {who} /></span><Icon name="next" />
          </button>
        </li>
      {/each}
    </ul>
  {/if}
  <button class="button" onclick={() => (edited = 'new')}>{meWords.people.add}</button>
</Section>

{#if edited === 'new'}
  <PersonSheet
    title={meWords.people.add}
    person={{ name: '', look: null }}
    save={(change) => me.ask('POST /api/me/people', { body: change })}
    {onclose}
  />
{:else if edited}
  {const id = $derived(edited.id)}
  <PersonSheet
    title={meWords.page.change}
    person={edited}
    save={(change) => me.ask('PUT /api/me/people/:id', { id, body: change })}
    remove={() => me.ask('DELETE /api/me/people/:id', { id })}
    {onclose}
  />
{/if}

<style>
  .row {
    width: 100%;
    min-height: 2.75rem;
    text-align: start;
  }
</style>
