import type { WorkerMessage } from '../src/alerts/worker-message.ts'
import { openAlert, showAlert } from './alerts.ts'
import { answer, keepCopy, renewCopy } from './offline.ts'
import { noteSubscription, renewSubscription } from './renewal.ts'
import { worker } from './scope.ts'

// A new worker takes over at once. Pages do not depend on its version, and it holds none back.
worker.addEventListener('install', (event) => {
  event.waitUntil(renewCopy().then(() => worker.skipWaiting()))
})

worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()))

worker.addEventListener('fetch', (event) => {
  const response = answer(event)
  if (response) event.respondWith(response)
})

worker.addEventListener('message', (event) => {
  const message = event.data as WorkerMessage
  const work = message.type === 'keepOffline' ? keepCopy() : noteSubscription(message.note)
  const reply = (isDone: boolean) => () => event.ports[0]?.postMessage(isDone)
  event.waitUntil(work.then(reply(true), reply(false)))
})

worker.addEventListener('push', (event) => event.waitUntil(showAlert(event.data)))

worker.addEventListener('notificationclick', (event) => {
  event.waitUntil(openAlert(event.notification))
})

worker.addEventListener('pushsubscriptionchange', (event) => {
  event.waitUntil(renewSubscription(event.newSubscription))
})
