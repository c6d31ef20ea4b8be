<!-- @component Any position with its choices ranked. The address always holds what is on screen. -->
<script lang="ts">
  import { onPageEntry } from '../../device/history.ts'
  import { positionWords } from '../../teaching/words/index.ts'
  import { lastChosenRules } from '../../teaching/chosen-rules.ts'
  import { analysisLink, studyInHash, type Study } from '../../teaching/position-link.ts'
  import { problemText } from '../../teaching/problem-text.ts'
  import { problemWith } from '../../teaching/problems.ts'
  import Page from '../../ui/Page.svelte'
  import Choices from './Choices.svelte'
  import { firstThrow } from './first-throw.ts'
  import Setup from './Setup.svelte'

  function open() {
    const linked = studyInHash(location.hash)
    const rules = lastChosenRules()
    const dice = firstThrow(rules.rules)
    const study = linked ?? { ...rules, position: { scores: [0, 0], hand: 0, dice } }
    return { study, isLinked: linked !== null, isBroken: !linked && location.hash !== '' }
  }

  let opened = $state.raw(open())
  let study = $derived(opened.study)
  const problem = $derived(problemWith(study.rules, study.position))

  function change(next: Study) {
    study = next
    // What is not a number cannot be written down, so the address keeps the last position.
    if (problemWith(next.rules, next.position)?.kind === 'notPoints') return
    onPageEntry(() => history.replaceState(history.state, '', analysisLink(next)))
  }
</script>

<svelte:window onhashchange={() => (opened = open())} />

<Page title={positionWords.analysis.title} back="learn" returns={opened.isLinked} wide>
  {#if opened.isBroken && study === opened.study}
    <p class="panel fault" role="alert">{positionWords.brokenLink}</p>
  {/if}
  <div class="columns">
    {#key opened}
      <details class="panel" open={!opened.isLinked || matchMedia('(min-width: 48em)').matches}>
        <summary>{positionWords.analysis.change}</summary>
        <Setup {study} onchange={change} />
      </details>
    {/key}
    <div class="stack">
      <p class={['problem', { panel: problem }]} role="status">{problem && problemText(problem)}</p>
      {#if !problem}<Choices {study} />{/if}
    </div>
  </div>
</Page>

<style>
  details {
    padding-block: 0;
  }

  summary {
    padding-block: 0.75rem;
    font-weight: 650;
    cursor: pointer;
  }

  .problem.panel {
    border: 1px solid var(--alarm);
  }

  .problem:not(.panel) {
    position: absolute;
  }
</style>
