<!-- @component Takes a key from another device, typed or in the address. Nothing happens without a tap. -->
<script lang="ts">
  import { parseLinkKey } from '@tenk/protocol'
  import { api } from '../../device/api.ts'
  import { router } from '../../device/router.svelte.ts'
  import { meWords } from './words/index.ts'
  import RequestStatus from '../../ui/RequestStatus.svelte'
  import Frame from './Frame.svelte'
  import Linked from './Linked.svelte'
  import { Linking } from './linking.svelte.ts'
  import { secretIn } from './secret.ts'
  import Warning from './Warning.svelte'
  import { reasonFor } from './wording.ts'

  const given = $derived(parseLinkKey(router.hash))
  let typed = $derived(given ?? '')
  let refused = $state<string>()
  const linking = new Linking()
  const reasons = $derived({ invalid_key: meWords.link.wrongKey, limit_reached: meWords.link.full })

  function onsubmit(event: SubmitEvent) {
    event.preventDefault()
    const [key, secret] = [parseLinkKey(typed), secretIn(typed)]
    if (key) void linking.link(() => api('POST /api/me/links/claim', { body: { key } }))
    // An installed game has no address bar to paste a recovery link into.
    else if (secret) router.go(`me/recover#secret=${secret}`)
    else refused = typed
  }
</script>

{#if linking.done}
  <Linked />
{:else}
  <Frame title={meWords.link.title} lead={given ? undefined : meWords.link.where}>
    <Warning text={meWords.link.takes} />
    <form class="stack" {onsubmit}>
      <label class="panel field">
        <span class="label">{meWords.link.key}</span>
        <input
          class="input"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck="false"
          enterkeyhint="go"
          aria-invalid={refused === typed}
          bind:value={typed}
        />
      </label>
      {#if refused === typed}
        <p class="note fault" role="alert">{meWords.link.badKey}</p>
      {:else if linking.failed}
        <RequestStatus request={linking} failed={reasonFor(linking.failed, reasons)} />
      {/if}
      <button class="button primary big" aria-busy={linking.waiting}>{meWords.link.title}</button>
    </form>
  </Frame>
{/if}

<style>
  form {
    margin-top: auto;
  }

  input {
    font-family: ui-monospace, monospace;
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }
</style>
