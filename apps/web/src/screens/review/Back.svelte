<!-- @component These pages are opened from a table, a list or a club, and lead back to whichever it was. -->
<script lang="ts">
  import { t } from '../../i18n/index.ts'
</script>

{#if history.length > 1}
  <button class="button small" onclick={() => history.back()}>{t.map.back}</button>
{/if}
