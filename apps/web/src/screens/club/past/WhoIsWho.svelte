<!-- @component Matches the names in a file to members. Several may be one person. -->
<script lang="ts">
  import { MAX_NAME_GRAPHEMES } from '@tenk/rules'
  import Card from '../../../ui/Card.svelte'
  import { isolate } from '../../../ui/shown-name.ts'
  import type { OpenClub } from '../open-club.svelte.ts'
  import type { Draft } from './draft.svelte.ts'
  import { pastWords } from './words/index.ts'

  const { club, draft }: { club: OpenClub; draft: Draft } = $props()

  const words = $derived(pastWords.preview)
  const members = $derived(
    club.members
      .filter((it) => !it.mergedInto)
      .map(({ id, who }) => ({ value: `member:${id}`, text: who.name })),
  )
  const newcomers = $derived(draft.names.filter((name) => draft.whoIs(name) === `new:${name.key}`))
</script>

{#if draft.names.length > 0}
  <Card label={words.whoIsWho}>
    {#each draft.names as name (name.key)}
      {const who = $derived(draft.whoIs(name))}
      {const options = $derived([
        ...(who === '' ? [{ value: '', text: '…' }] : []),
        ...(draft.isFree(name) ? [{ value: `new:${name.key}`, text: words.newMember }] : []),
        ...members,
        ...newcomers
          .filter((it) => it !== name)
          .map((it) => ({ value: `new:${it.key}`, text: words.sameAs(isolate(it.spellings[0])) })),
        { value: 'guest', text: words.guest },
      ])}
      <label class="row">
        <span class="grow">{name.spellings.map(isolate).join(', ')}</span>
        <select
          class="input"
          required
          onchange={(event) => draft.choose(name, event.currentTarget.value)}
        >
          {#each options as { value, text } (value)}<option {value} selected={value === who}>
              {text}
            </option>{/each}
        </select>
      </label>
      {#if draft.isTooLong(name)}
        <label class="field">
          <span class="note">{words.shorter(isolate(name.spellings[0]))}</span>
          <input
            class="input"
            required
            maxlength={MAX_NAME_GRAPHEMES}
            bind:value={() => draft.nameFor(name), (typed) => draft.shortened.set(name.key, typed)}
          />
        </label>
      {/if}
    {/each}
  </Card>
{/if}

<style>
  .grow {
    overflow-wrap: anywhere;
  }

  select {
    width: 55%;
  }
</style>
