<!-- @component Says what to do where alerts cannot work. -->
<script lang="ts">
  import { alertWords } from './words/index.ts'
  import { isIos, type Obstacle } from './obstacle.ts'

  const { obstacle }: { obstacle: Obstacle } = $props()
</script>

{#if obstacle === 'install'}
  <p class="note">{alertWords.help.install}</p>
  <ol class="note">
    {#each alertWords.help.steps as step (step)}<li>{step}</li>{/each}
  </ol>
  <p class="note">
    {alertWords.help.newcomer} <a class="link" href="me/link">{alertWords.help.link}</a>
  </p>
{:else if obstacle === 'inApp'}
  <p class="note">{(isIos() ? alertWords.help.ios : alertWords.help).inApp}</p>
  <p class="note">
    {alertWords.help.newcomer} <a class="link" href="me/continue">{alertWords.help.linkFromHere}</a>
  </p>
{:else if obstacle === 'insecure'}
  <p class="note">{alertWords.help.insecure}</p>
{:else}
  <p class="note">{(isIos() ? alertWords.help.ios : alertWords.help)[obstacle]}</p>
{/if}

<style>
  ol {
    margin: 0;
    padding-inline-start: 1.5em;
    list-style: decimal;
  }

  .link {
    padding: 0;
    font-size: inherit;
    line-height: inherit;
  }
</style>
