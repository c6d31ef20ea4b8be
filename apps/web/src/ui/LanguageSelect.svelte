<script lang="ts">
  import { languageNamedIn } from '../device/route.ts'
  import { root, router } from '../device/router.svelte.ts'
  import { locale, t } from '../i18n/index.ts'
  import { LANGUAGES, nameOfLanguage } from '../i18n/language.ts'

  function choose(language: string) {
    locale.choose(language)
    // A reload would bring back the language that the home page's address names.
    const named = languageNamedIn(location.href.slice(root.length))
    if (router.route.page === 'home' && named) router.replace(root)
  }
</script>

<select class="input" aria-label={t.app.language} bind:value={() => locale.chosen, choose}>
  {#each LANGUAGES as language (language)}
    <option value={language} lang={language}>{nameOfLanguage(language)}</option>
  {/each}
</select>
