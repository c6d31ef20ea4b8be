<!-- @component Says who is sitting down or joining: a name to type, or one of this device's people to tap. -->
<script lang="ts">
  import { t } from '../i18n/index.ts'
  import NameField from '../ui/NameField.svelte'
  import PersonSwitch from './PersonSwitch.svelte'
  import type { Who } from './who.svelte.ts'

  interface Props {
    who: Who
    label?: string
    /** The ids of people who are not offered. */
    except?: (string | undefined)[]
    focus?: boolean
  }
  const { who, label, except, focus }: Props = $props()

  const enter = (name: string) => (who.name = name)
</script>

<PersonSwitch {except} onpick={who.another ? ({ name }) => enter(name) : undefined} />
<NameField label={label ?? t.home.yourName} {focus} bind:value={() => who.name, enter} />
