/** Why this browser cannot get alerts. */
export type Obstacle = 'insecure' | 'inApp' | 'install' | 'unsupported' | 'refused'

export const isInstalled = () => matchMedia('(display-mode: standalone)').matches

/** An iPad says that it is a Mac. */
export const isIos = () =>
  /iPhone|iPad|iPod/.test(navigator.userAgent) ||
  (navigator.userAgent.includes('Macintosh') && navigator.maxTouchPoints > 1)

/**
 * The page is shown by a messenger or the like. Android marks that with `wv`. On an iPhone such a
 * view has no service worker, and does not end its name as Safari does.
 */
function isInApp(): boolean {
  const { userAgent } = navigator
  if (!isIos()) return userAgent.includes('; wv)')
  return !isInstalled() && !('serviceWorker' in navigator && / Safari\/[\d.]+$/.test(userAgent))
}

export function findObstacle(): Obstacle | null {
  if (!isSecureContext) return 'insecure'
  if (isInApp()) return 'inApp'
  if (isIos() && !isInstalled()) return 'install'
  if (!('serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window)) {
    return 'unsupported'
  }
  return Notification.permission === 'denied' ? 'refused' : null
}
