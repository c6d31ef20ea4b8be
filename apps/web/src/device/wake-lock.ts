/** Keeps the screen on, where the browser allows it, until the returned function is called. */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | null> | undefined
  // The browser drops the lock whenever the page is hidden.
  const request = () => {
    if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => null)
  }
  request()
  document.addEventListener('visibilitychange', request)
  return () => {
    document.removeEventListener('visibilitychange', request)
    void lock?.then((held) => held?.release())
  }
}
