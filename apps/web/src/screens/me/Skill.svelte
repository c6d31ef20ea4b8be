<!-- @component The grade, its trend and how sure it is, or else how far it still is to one. -->
<script lang="ts">
  import { gradeOf, GRADES, SKILL_GAMES, type PersonFigures } from '@tenk/protocol'
  import Card from '../../ui/Card.svelte'
  import Sparkline from './Sparkline.svelte'
  import { youWords } from './words/index.ts'

  const { skill, gamesToSkill }: Pick<PersonFigures, 'skill' | 'gamesToSkill'> = $props()

  /** So few games can agree by chance, whatever their margin says. */
  const FEW_GAMES = 5

  const words = $derived(youWords.skill)
</script>

{#if skill}
  {const { games, grade, givenAway, margin, trend, direction } = $derived(skill)}
  {const [lowest, highest] = $derived([gradeOf(givenAway + margin), gradeOf(givenAway - margin)])}
  <Card label={words.label(games)}>
    <div class="row">
      <strong class="grade">{words.grades[grade]}</strong>
      <Sparkline
        values={trend.map((cost) => -cost)}
        span={Math.max(givenAway / 2, 0.02)}
        label={words.trend(trend[0] ?? givenAway, givenAway)}
      />
    </div>
    <div class="steps" aria-hidden="true">
      {#each GRADES as each, at (each)}
        {const maybe = $derived(GRADES.indexOf(lowest) <= at && at <= GRADES.indexOf(highest))}
        <i class={{ reached: each === grade, maybe }}></i>
      {/each}
    </div>
    <p class="note">
      {#if direction}<strong>{words.directions[direction]}</strong>{/if}
      {words.gives(givenAway, Math.max(Math.round(100 * margin), 1))}
      {#if lowest !== highest}{words.between(words.grades[lowest], words.grades[highest])}{/if}
      {#if games <= FEW_GAMES}{words.early}{:else if lowest === highest}{words.sure}{/if}
    </p>
  </Card>
{:else}
  <Card label={words.title}>
    <strong class="to-go">{words.toGo(gamesToSkill)}</strong>
    <div class="steps" aria-hidden="true">
      {#each { length: SKILL_GAMES.least }, at (at)}
        <i class={{ reached: at < SKILL_GAMES.least - gamesToSkill }}></i>
      {/each}
    </div>
    <p class="note">{words.counts}</p>
    <a class="button primary" href="computer">{youWords.play}</a>
  </Card>
{/if}

<style>
  .row {
    flex-wrap: wrap;
    margin-top: -0.375rem;
  }

  .grade {
    color: var(--accent);
    font-size: min(2rem, 10vw);
    font-weight: 850;
    letter-spacing: -0.02em;
    line-height: 1.1;
  }

  .to-go {
    font-size: 1.25rem;
    line-height: 1.2;
  }

  .note strong {
    color: var(--text);
  }

  .steps {
    display: flex;
    gap: 0.25rem;
    forced-color-adjust: none;
  }

  i {
    flex: 1;
    height: 0.375rem;
    border-radius: 1rem;
    background: var(--raised);
  }

  .maybe {
    background: color-mix(in srgb, var(--accent) 35%, var(--raised));
  }

  .reached {
    background: var(--accent);
  }
</style>
