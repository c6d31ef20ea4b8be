<script lang="ts">
  import { locale, t } from '../i18n/index.ts'
  import { LANGUAGES, nameOfLanguage } from '../i18n/language.ts'
</script>

<select
  class="input"
  aria-label={t.app.language}
  bind:value={() => locale.chosen, (language) => locale.choose(language)}
>
  {#each LANGUAGES as language (language)}
    <option value={language} lang={language}>{nameOfLanguage(language)}</option>
  {/each}
</select>
