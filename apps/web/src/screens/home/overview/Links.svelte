<!-- @component The links that someone who has played gets beside a newcomer's. -->
<script lang="ts">
  import { h } from '../../../i18n/history.ts'
</script>

<a class="link" href="puzzles">{h.more.puzzlesTitle}</a>
<a class="link" href="pad">{h.more.padTitle}</a>
<a class="link" href="games">{h.games.title}</a>
