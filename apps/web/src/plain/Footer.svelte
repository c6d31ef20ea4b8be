<!-- @component This page in the other languages, and the way to who runs the server. -->
<script lang="ts">
  import { SLOTS } from '@tenk/protocol'
  import { locale } from '../i18n/index.ts'
  import { LANGUAGES, nameOfLanguage } from '../i18n/language.ts'
  import { toPage } from './paths.ts'

  const { path }: { path: string } = $props()
</script>

<footer class="row">
  {#each LANGUAGES.filter((each) => each !== locale.language) as lang (lang)}
    <a class="link" href={toPage(path, lang)} {lang} hreflang={lang}>{nameOfLanguage(lang)}</a>
  {/each}
  {SLOTS.aboutLink}
</footer>

<style>
  footer {
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 1.25rem;
  }
</style>
