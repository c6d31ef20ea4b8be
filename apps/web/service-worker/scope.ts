export const worker = self as unknown as ServiceWorkerGlobalScope

/** The game's root, ending in a slash. It may be a sub-path. */
export const root = worker.registration.scope

/** Caches belong to the whole origin, which other apps may share. */
export const cacheName = (name: string) => `${root} ${name}`
