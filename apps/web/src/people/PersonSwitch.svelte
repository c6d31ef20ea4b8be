<!-- @component The people who share this device, to tap. With only one of them it shows nothing. -->
<script lang="ts">
  import type { Person } from '@tenk/protocol'
  import { t } from '../i18n/index.ts'
  import Avatar from '../ui/Avatar.svelte'
  import Name from '../ui/Name.svelte'
  import { me } from './profile.svelte.ts'
  import { shownPeople, switchTo } from './who.svelte.ts'

  interface Props {
    /** The ids of people to leave out, such as those who have a seat. */
    except?: (string | undefined)[]
    /** With this a tap sends the form around it, and the device stays whose it is. */
    onpick?: (person: Person) => void
  }
  const { except = [], onpick }: Props = $props()

  const people = $derived(shownPeople().filter(({ person }) => !except.includes(person.id)))

  function tap(person: Person, { form }: HTMLButtonElement) {
    if (!onpick) return switchTo(person)
    onpick(person)
    form?.requestSubmit()
  }

  /** Scrolls only the row, since `scrollIntoView` would move the page too. */
  function keepInSight(chip: HTMLElement) {
    const row = chip.parentElement
    if (!row) return
    const hidden = chip.getBoundingClientRect().right - row.getBoundingClientRect().right
    if (hidden > 0) row.scrollBy(hidden + 3, 0)
  }
</script>

{#if me.isShared && people.length > 0}
  <div role="group" aria-label={t.who.people}>
    {#each people as { person, who } (person.id)}
      <button
        type="button"
        class="button small"
        aria-pressed={onpick ? undefined : person.id === me.person?.id}
        {@attach !onpick && person.id === me.person?.id && keepInSight}
        onclick={(event) => tap(person, event.currentTarget)}
      >
        <Avatar {who} /><Name {who} />
      </button>
    {/each}
  </div>
{/if}

<style>
  div {
    display: flex;
    flex: none;
    gap: 0.375rem;
    padding: 0.1875rem;
    margin: -0.1875rem;
    overflow-x: auto;
  }

  button {
    flex: none;
    padding-left: 0.3125rem;
  }

  [aria-pressed='true'] {
    background: var(--ivory);
    color: var(--ink);
    /* The light theme's ground is nearly ivory too. */
    box-shadow: inset 0 0 0 2px var(--accent);
  }
</style>
