<!-- @component Two devices have both gone on with one game. Both are kept until someone chooses. -->
<script lang="ts">
  import { locale } from '../../i18n/index.ts'
  import Row from '../../ui/Row.svelte'
  import Sheet from '../../ui/Sheet.svelte'
  import { shownNames } from '../../ui/shown-name.ts'
  import type { KeptGames } from './kept-games.svelte.ts'
  import { scoreOfGame, type PadGame } from './pad-game.ts'
  import { isTurn } from './wording.ts'
  import { padWords } from './words/index.ts'

  interface Props {
    games: KeptGames
    own: PadGame
    twin: PadGame
    onclose: () => void
  }
  const { games, own, twin, onclose }: Props = $props()

  const words = $derived(padWords.twins)

  function describe(kept: PadGame): string {
    const { game, lines } = scoreOfGame(kept)
    const names = shownNames(kept.names)
    const scores = game.scores.map((score, at) => `${names[at]?.name} ${locale.format.num(score)}`)
    const time = new Date(kept.playedAt).toLocaleTimeString(locale.language, { timeStyle: 'short' })
    return [...scores, words.turns(lines.filter(isTurn).length), time].join(' · ')
  }
</script>

<Sheet title={words.title} {onclose}>
  <p>{words.why}</p>
  <Row title={words.own} note={describe(own)} onclick={() => games.choose(own.id)} />
  <Row title={words.other} note={describe(twin)} onclick={() => games.choose(twin.id)} />
  <button class="button" onclick={() => games.keepBoth(own.id)}>{words.both}</button>
</Sheet>
