<!-- @component The home page for whoever runs no script. Every player gets it too, unseen, so it is kept small. -->
<script lang="ts">
  import { t } from '../i18n/index.ts'
  import Faces from '../ui/Faces.svelte'
  import Footer from './Footer.svelte'
  import { toGame } from './paths.ts'
  import Presets from './Presets.svelte'
  import { plainWords as words } from './words/index.ts'
</script>

<div id="plain">
  <main class="stack">
    <header class="stack">
      <span aria-hidden="true"><Faces faces={[1, 5, 1, 3, 1]} /></span>
      <h1>{t.app.name}</h1>
      <p>{t.home.tagline}</p>
      <p class="note">{words.home.description}</p>
      <a class="button primary big" href={toGame('computer')}>{t.home.computer}</a>
      <p class="note">{words.home.needsScript}</p>
    </header>
    <h2 class="label">{words.all.title}</h2>
    <Presets />
    <Footer path="" />
  </main>
</div>

<style>
  main {
    max-width: 52rem;
    margin: auto;
    padding: var(--rim);
  }

  header {
    max-width: 28rem;
    margin: 2rem auto 1rem;
    text-align: center;
    text-wrap: balance;
  }

  span {
    font-size: min(2.25rem, 10vw);
  }

  h1 {
    color: var(--accent);
    font-size: min(4.25rem, 18vw);
    font-weight: 850;
    letter-spacing: -0.03em;
  }

  h2 {
    margin-inline: 0.25rem;
  }
</style>
