<!-- @component Says what a link gives away. -->
<script lang="ts">
  import { meWords } from './words/index.ts'

  const { text }: { text: string } = $props()
</script>

<p><strong class="fault">{meWords.link.warning}</strong> {text}</p>

<style>
  p {
    padding: 0.5rem 0.75rem;
    border: 1px solid var(--alarm);
    border-radius: var(--radius);
    font-size: 0.875rem;
  }

  strong {
    display: block;
    font-size: 0.9375rem;
  }
</style>
