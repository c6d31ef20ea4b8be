<script lang="ts">
  import { m } from '../i18n/review.ts'

  const { id }: { id: string } = $props()
</script>

<a class="button" href="api/games/{id}" download="game-{id}.json">{m.page.download}</a>
