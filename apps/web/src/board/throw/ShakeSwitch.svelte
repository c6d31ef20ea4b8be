<!-- @component Turns shaking on, on a device that can be shaken. -->
<script lang="ts">
  import { settings } from '../../device/settings.svelte.ts'
  import Switch from '../../ui/Switch.svelte'
  import { allowShaking } from './shake.ts'
  import { shakeWords } from './words/index.ts'

  // Browsers offer the sensor only over HTTPS, and claim one on every laptop.
  const canShake = 'DeviceMotionEvent' in window && matchMedia('(pointer: coarse)').matches

  let isDenied = $state(false)

  async function onchange(on: boolean) {
    isDenied = on && !(await allowShaking())
    settings.shake.value = on && !isDenied
  }
</script>

{#if canShake}
  <Switch
    label={shakeWords.label}
    hint={isDenied ? shakeWords.denied : shakeWords.hint}
    checked={settings.shake.value}
    onchange={(on) => void onchange(on)}
  />
{/if}
