<script lang="ts">
  import { m } from './messages/index.ts'

  const { id }: { id: string } = $props()
</script>

<a class="button" href="api/games/{id}" download="game-{id}.json">{m.page.download}</a>
