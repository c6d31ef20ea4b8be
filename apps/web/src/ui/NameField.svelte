<!-- @component A name too long for a seat stops the form around it, and says why. -->
<script lang="ts">
  import { fitsIn, MAX_NAME_GRAPHEMES, tidyText } from '@tenk/rules'
  import { canRemember } from '../device/storage.ts'
  import { t } from '../i18n/index.ts'

  interface Props {
    label: string
    value: string
    /** Takes the focus when a sheet around it opens. */
    focus?: boolean
  }
  let { label, value = $bindable(), focus = true }: Props = $props()
  const id = $props.id()

  const fits = $derived(fitsIn(tidyText(value), MAX_NAME_GRAPHEMES))
</script>

<div class="field">
  <label class="label" for={id}>{label}</label>
  <input
    {id}
    class="input"
    dir="auto"
    autocomplete="nickname"
    autocapitalize="words"
    spellcheck="false"
    enterkeyhint="go"
    data-focus={focus || undefined}
    aria-invalid={!fits}
    aria-describedby={fits ? undefined : `${id}-fault`}
    bind:value
    {@attach (input) => input.setCustomValidity(fits ? '' : t.refusals.invalid_name)}
  />
  {#if !fits}<p id="{id}-fault" class="note fault" role="alert">{t.refusals.invalid_name}</p>{/if}
  <!-- Every way to a seat leads past a name. -->
  {#if !canRemember()}<p class="note fault">{t.app.noStorage}</p>{/if}
</div>
