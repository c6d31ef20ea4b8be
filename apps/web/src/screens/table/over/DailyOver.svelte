<!-- @component A daily game has a page of its own for its result, which takes the table's place. -->
<script lang="ts">
  import { onMount } from 'svelte'
  import { router } from '../../../device/router.svelte.ts'
  import type { Session } from '../../../session/session.svelte.ts'

  const { session }: { session: Session } = $props()

  onMount(() => router.replace(`daily/${session.room.daily?.date}`))
</script>
