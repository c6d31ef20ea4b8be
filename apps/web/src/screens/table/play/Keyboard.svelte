<!-- @component Lets the keys play. It draws nothing, and a phone's first page does without it. -->
<script lang="ts">
  import { onMount } from 'svelte'
  import { pressKey } from '../../../board/keys.ts'
  import type { DieProps } from '../../../board/props.ts'
  import { settings } from '../../../device/settings.svelte.ts'
  import type { Controls } from '../../../session/controls.svelte.ts'
  import { recap } from '../../../session/recap.ts'
  import { unseat } from '../../../session/seat-actions.ts'
  import type { Session } from '../../../session/session.svelte.ts'
  import { announcer } from '../../../ui/announcer.svelte.ts'
  import { asked } from '../../../ui/question.svelte.ts'
  import { sheets } from '../../../ui/sheets.svelte.ts'

  interface Props {
    session: Session
    controls: Controls
    dice: DieProps[]
    /** Says whether the player now plays by letter and number keys, or by touch. */
    onplay: (byKeys: boolean) => void
    /** Gives the keys that were pressed before this had loaded. */
    takeEarly: () => KeyboardEvent[]
  }
  const { session, controls, dice, onplay, takeEarly }: Props = $props()

  const otherKeys = {
    d: () => announcer.announce(recap(session, controls.turn.frame.game)),
    backspace() {
      const { player } = controls.turn
      const quitter = player?.own ? player : session.own[0]
      if (quitter) void unseat(session, quitter)
    },
  }

  function onkeydown(event: KeyboardEvent) {
    // A question or a sheet that is still loading has the keys, as it will once it is drawn.
    if (asked.question || session.sheet) {
      if (event.key === 'Escape' && !event.defaultPrevented && !sheets.open[0]) session.close()
      return
    }
    pressKey(event, dice, controls, otherKeys)
    if (event.defaultPrevented && settings.letterKeys.value) onplay(true)
  }

  onMount(() => takeEarly().forEach(onkeydown))
</script>

<svelte:window {onkeydown} onpointerdown={() => onplay(false)} />
