<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open'
  import ChartBar from '@lucide/svelte/icons/chart-bar'
  import GraduationCap from '@lucide/svelte/icons/graduation-cap'
  import Microscope from '@lucide/svelte/icons/microscope'
  import Puzzle from '@lucide/svelte/icons/puzzle'
  import ShieldCheck from '@lucide/svelte/icons/shield-check'
  import { t } from '../../i18n/index.ts'
  import Page from '../../ui/Page.svelte'
  import Row from '../../ui/Row.svelte'
  import Chart from './Chart.svelte'
  import Rules from './Rules.svelte'
  import { learnWords as words } from './words/index.ts'

  const { path }: { path: string[] } = $props()
</script>

{#if path[0] === 'rules'}
  <Rules />
{:else if path[0] === 'chart'}
  <Chart />
{:else}
  <Page title={t.map.learn} wide>
    <div class="columns">
      <section class="stack">
        <h2 class="label">{words.start}</h2>
        <Row href="lesson" icon={GraduationCap} {...words.rows.lesson} />
        <Row href="learn/rules" icon={BookOpen} {...words.rows.rules} />
        <Row href="fair" icon={ShieldCheck} {...words.rows.fair} />
      </section>
      <section class="stack">
        <h2 class="label">{words.improve}</h2>
        <Row href="learn/chart" icon={ChartBar} {...words.rows.chart} />
        <Row href="puzzles" icon={Puzzle} {...words.rows.puzzles} />
        <Row href="analysis" icon={Microscope} {...words.rows.analysis} />
      </section>
    </div>
  </Page>
{/if}

<style>
  h2 {
    margin: 0.25rem 0.25rem -0.125rem;
  }
</style>
