<!-- @component Two devices have both gone on with one game. Both are kept until someone chooses. -->
<script lang="ts">
  import { isWorthResending } from '@tenk/protocol'
  import { explainForPad } from '../../clubs/words/index.ts'
  import { api } from '../../device/api.ts'
  import { locale } from '../../i18n/index.ts'
  import { announcer } from '../../ui/announcer.svelte.ts'
  import Row from '../../ui/Row.svelte'
  import SendButton from '../../ui/SendButton.svelte'
  import Sheet from '../../ui/Sheet.svelte'
  import { shownNames } from '../../ui/shown-name.ts'
  import type { KeptGames } from './kept-games.svelte.ts'
  import { scoreOfGame, type PadGame } from './pad-game.ts'
  import { sharedOf } from './saved-game.ts'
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

  /** A club has the result of one version, which may be the wrong one. */
  const counted = $derived(
    sharedOf(own).turns === sharedOf(twin).turns ? undefined : [own, twin].find(({ club }) => club),
  )

  async function settle(how: 'choose' | 'keepBoth', id: string) {
    const [pad, game] = [games, counted]
    if (game?.club) {
      const { code } = game.club
      const answer = await api('DELETE /api/clubs/:code/real-dice/:id', { code, id: game.id })
      if (!answer.ok) {
        announcer.show(explainForPad(answer.code))
        // Someone who has left the club can never take it out, and must still be able to choose.
        if (isWorthResending(answer.code)) return
      }
      pad.setClub(game.id, undefined)
    }
    pad[how](id)
  }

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
  {#if counted?.club}<p class="note">{words.inClub(counted.club.name)}</p>{/if}
  <Row title={words.own} note={describe(own)} onclick={() => settle('choose', own.id)} />
  <Row title={words.other} note={describe(twin)} onclick={() => settle('choose', twin.id)} />
  <SendButton onclick={() => settle('keepBoth', own.id)}>{words.both}</SendButton>
</Sheet>
