<!-- @component A name that a club cannot have stops the form around it, and says why. -->
<script lang="ts">
  import { MAX_CLUB_NAME } from '@tenk/protocol'
  import { fitsIn, tidyText } from '@tenk/rules'
  import { clubWords } from '../../clubs/words/index.ts'

  let { value = $bindable() }: { value: string } = $props()

  const fits = $derived(fitsIn(tidyText(value), MAX_CLUB_NAME))
  const fault = $derived(fits && tidyText(value) ? '' : clubWords.make.badName(MAX_CLUB_NAME))
</script>

<label class="field">
  <span class="label">{clubWords.make.name}</span>
  <input
    class="input"
    dir="auto"
    autocomplete="off"
    autocapitalize="words"
    data-focus
    aria-invalid={!fits}
    bind:value
    {@attach (input) => input.setCustomValidity(fault)}
  />
</label>
{#if !fits}<p class="note fault" role="alert">{fault}</p>{/if}
