<!-- @component The links that someone who has played gets beside a newcomer's. -->
<script lang="ts">
  import { historyWords } from '../../../i18n/history.ts'
</script>

<a class="link" href="puzzles">{historyWords.more.puzzlesTitle}</a>
<a class="link" href="pad">{historyWords.more.padTitle}</a>
<a class="link" href="games">{historyWords.games.title}</a>
