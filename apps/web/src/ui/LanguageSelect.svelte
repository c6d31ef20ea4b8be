<script lang="ts">
  import { locale, t } from '../i18n/index.ts'
  import { isLanguage, LANGUAGES } from '../i18n/language.ts'

  const choose = (value: string) => isLanguage(value) && locale.choose(value)
</script>

<select
  class="input"
  aria-label={t.app.language}
  onchange={(event) => choose(event.currentTarget.value)}
>
  {#each Object.entries(LANGUAGES) as [language, name] (language)}
    <option
      value={language}
      lang={language}
      {@attach (option) => void (option.selected = language === locale.chosen)}
    >
      {name}
    </option>
  {/each}
</select>
