<!-- @component The operator's own text, which the server fills in. -->
<script lang="ts">
  import { SLOTS } from '@tenk/protocol'
  import Map from '../app/Map.svelte'
  import { t } from '../i18n/index.ts'
  import { meWords } from '../people/words/index.ts'
  import Page from '../ui/Page.svelte'
  import { toGame, toPage } from './paths.ts'
  import { plainWords as words } from './words/index.ts'
</script>

<Page title={t.app.about} note={words.about} back={toPage('')}>
  <!-- An empty `lang` says that the language is not known. -->
  <article class="panel stack" lang="" dir="auto">{SLOTS.aboutText}</article>
  <a class="link" href={toGame('me/privacy')}>{meWords.privacy.title}</a>
</Page>
<Map route={{ page: 'section', section: 'me', path: [] }} query={toGame('')} />

<style>
  .link {
    align-self: center;
  }

  article {
    overflow-wrap: anywhere;
  }

  article :global {
    :is(h2, h3, h4, h5, h6) {
      margin: 0.5rem 0 0;
      font-size: 1rem;
    }

    h2 {
      font-size: 1.25rem;
    }

    > :first-child {
      margin-top: 0;
    }

    :is(ul, ol) {
      padding-left: 1.5rem;
      list-style: revert;
    }

    li {
      margin-block: 0.375rem;
    }

    a {
      color: var(--accent);
    }

    blockquote {
      margin: 0;
      padding-left: 0.625rem;
      border-left: 2px solid var(--accent);
    }

    pre {
      margin: 0;
      white-space: pre-wrap;
    }

    table {
      border-collapse: collapse;
    }

    :is(th, td) {
      padding: 0.25rem;
      border-bottom: 1px solid var(--raised);
      text-align: start;
    }

    hr {
      width: 100%;
      border: 0;
      border-top: 1px solid var(--line);
    }
  }
</style>
