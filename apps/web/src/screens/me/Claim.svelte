<!-- @component Takes a key from another device, typed or in the address. Nothing happens without a tap. -->
<script lang="ts">
  import { parseLinkKey } from '@tenk/protocol'
  import { api } from '../../device/api.ts'
  import { router } from '../../device/router.svelte.ts'
  import { m } from '../../i18n/me.ts'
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
  const reasons = $derived({ invalid_key: m.link.wrongKey, limit_reached: m.link.full })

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
  <Frame title={m.link.title} lead={given ? undefined : m.link.where}>
    <Warning text={m.link.takes} />
    <form class="stack" {onsubmit}>
      <label class="panel field">
        <span class="label">{m.link.key}</span>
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
        <p class="note fault" role="alert">{m.link.badKey}</p>
      {:else if linking.failed}
        <RequestStatus request={linking} failed={reasonFor(linking.failed, reasons)} />
      {/if}
      <button class="button primary big" aria-busy={linking.waiting}>{m.link.title}</button>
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
