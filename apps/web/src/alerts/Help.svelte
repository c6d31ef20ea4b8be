<!-- @component Says what to do where alerts cannot work. -->
<script lang="ts">
  import { a } from '../i18n/alerts.ts'
  import { isIos, type Obstacle } from './obstacle.ts'

  const { obstacle }: { obstacle: Obstacle } = $props()
</script>

{#if obstacle === 'install'}
  <p class="note">{a.help.install}</p>
  <ol class="note">
    {#each a.help.steps as step (step)}<li>{step}</li>{/each}
  </ol>
  <p class="note">{a.help.newcomer} <a class="link" href="me/link">{a.help.link}</a></p>
{:else if obstacle === 'inApp'}
  <p class="note">{(isIos() ? a.help.ios : a.help).inApp}</p>
  <p class="note">{a.help.newcomer} <a class="link" href="me">{a.help.linkFromHere}</a></p>
{:else if obstacle === 'insecure'}
  <p class="note">{a.help.insecure}</p>
{:else}
  <p class="note">{(isIos() ? a.help.ios : a.help)[obstacle]}</p>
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
