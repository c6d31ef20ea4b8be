<!-- @component The people who share this device, to tap in place of typing a name. -->
<script lang="ts">
  import { peopleWords } from './words/index.ts'
  import Avatar from '../ui/Avatar.svelte'
  import Name from '../ui/Name.svelte'
  import SendButton from '../ui/SendButton.svelte'
  import { shownNames } from '../ui/shown-name.ts'
  import { isSameName, me } from './profile.svelte.ts'

  interface Props {
    /** Names to leave out, such as those that have a seat. */
    except?: string[]
    onpick: (name: string) => unknown
  }
  const { except = [], onpick }: Props = $props()

  const people = $derived(
    (me.profile && me.others.length > 0 ? [me.profile, ...me.others] : []).filter(
      ({ name }) => name !== '' && !except.some((taken) => isSameName(taken, name)),
    ),
  )
</script>

{#if people.length > 0}
  <div role="group" aria-label={peopleWords.onThisDevice}>
    {#each shownNames(people) as who, place (who.name)}
      <SendButton onclick={() => onpick(people[place]?.name ?? '')}>
        <Avatar {who} /><Name {who} />
      </SendButton>
    {/each}
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.375rem;
  }

  div > :global(.button) {
    padding-left: 0.4375rem;
  }
</style>
