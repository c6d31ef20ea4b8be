/** Why this browser cannot get alerts. */
export type Obstacle = 'insecure' | 'install' | 'unsupported' | 'refused'

export const isInstalled = () => matchMedia('(display-mode: standalone)').matches

/** An iPad says that it is a Mac. */
export const isIos = () =>
  /iPhone|iPad|iPod/.test(navigator.userAgent) ||
  (navigator.userAgent.includes('Macintosh') && navigator.maxTouchPoints > 1)

export function findObstacle(): Obstacle | null {
  if (!isSecureContext) return 'insecure'
  if (isIos() && !isInstalled()) return 'install'
  if (!('serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window)) {
    return 'unsupported'
  }
  return Notification.permission === 'denied' ? 'refused' : null
}
