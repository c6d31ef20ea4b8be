<!-- @component Seats one of the people who share this device, with a tap. -->
<script lang="ts">
  import PeoplePicker from '../../../people/PeoplePicker.svelte'
  import SamePerson from '../../../people/SamePerson.svelte'
  import type { Session } from '../../../session/session.svelte.ts'

  /** `leave` closes the sheet around it, if there is one. */
  const { session, leave }: { session: Session; leave?: () => void } = $props()
</script>

<PeoplePicker
  except={session.own.map(({ typed }) => typed)}
  onpick={(name) => session.closeAfter(session.sit(name), leave)}
/>
<SamePerson />
