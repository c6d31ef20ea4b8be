<!-- @component An emoji and a colour, each a group of radio buttons. -->
<script lang="ts">
  import { COLOURS, EMOJIS, type Look } from '@tenk/protocol'
  import { meWords } from '../../people/words/index.ts'
  import Avatar from '../../ui/Avatar.svelte'
  import { shownNames } from '../../ui/shown-name.ts'

  let { name, look = $bindable() }: { name: string; look: Look | null } = $props()
  const id = $props.id()

  const UNCHOSEN = 'var(--muted)'

  const shown = $derived<Look>(look ?? { emoji: null, colour: COLOURS[0] })
</script>

{#snippet option(group: string, label: string, offered: Look, checked: boolean)}
  {const [who] = $derived(shownNames([{ name: name.trim() || '?', look: offered }]))}
  <label>
    <input
      type="radio"
      name={id + group}
      aria-label={label}
      {checked}
      onchange={() => (look = offered)}
    />
    {#if who}<Avatar
        who={group === 'emoji' && !checked ? { ...who, colour: UNCHOSEN } : who}
      />{/if}
  </label>
{/snippet}

<fieldset>
  <legend class="label">{meWords.person.emoji}</legend>
  <div>
    {#each [null, ...EMOJIS] as emoji (emoji)}
      {@render option(
        'emoji',
        emoji ?? meWords.person.letter,
        { ...shown, emoji },
        emoji === shown.emoji,
      )}
    {/each}
  </div>
</fieldset>
<fieldset>
  <legend class="label">{meWords.person.colour}</legend>
  <div>
    {#each COLOURS as colour, place (colour)}
      {const label = $derived(meWords.person.colours[place] ?? colour)}
      {@render option('colour', label, { ...shown, colour }, colour === shown.colour)}
    {/each}
  </div>
</fieldset>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(2.75rem, 1fr));
    justify-items: center;
    row-gap: 0.125rem;
    margin-top: 0.375rem;
  }

  label {
    position: relative;
    padding: 0.25rem;
    font-size: 1.2rem;
  }

  input {
    z-index: 1;
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: 50%;
    appearance: none;
    cursor: pointer;
  }

  input:checked {
    border: 2px solid var(--text);
  }
</style>
