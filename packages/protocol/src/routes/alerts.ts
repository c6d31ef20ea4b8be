import {
  alertChoicesSchema,
  alertOutcomeSchema,
  alertSettingsSchema,
  reachSchema,
  renewalSchema,
  subscribeSchema,
} from '../alerts.ts'
import type { Routes } from './route.ts'

export const ALERT_ROUTES = {
  'POST /api/me/alerts': {
    summary: 'Turn alerts on for this device',
    token: 'needed',
    body: subscribeSchema,
    answer: alertSettingsSchema,
    creates: true,
  },
  'GET /api/me/alerts': {
    summary: 'Say which alerts this device gets',
    token: 'needed',
    answer: alertSettingsSchema,
  },
  'PATCH /api/me/alerts': {
    summary: 'Switch kinds of alert on or off for this device, or change their language',
    token: 'needed',
    body: alertChoicesSchema,
    answer: alertSettingsSchema,
  },
  'DELETE /api/me/alerts': { summary: 'Turn alerts off for this device', token: 'needed' },
  'POST /api/me/alerts/test': {
    summary: 'Send this device a test alert, and say what the push service answered',
    token: 'needed',
    answer: alertOutcomeSchema,
  },
  'POST /api/alerts/renew': {
    summary: 'Replace a subscription that the browser has changed',
    body: renewalSchema,
  },
  'GET /api/rooms/:code/alerts': {
    summary: 'List the seats that alerts do not reach, as someone seated at the table',
    token: 'needed',
    answer: reachSchema,
  },
} as const satisfies Routes
