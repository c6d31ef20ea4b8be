import * as z from 'zod/mini'
import {
  claimSchema,
  cookieRequestSchema,
  devicesSchema,
  linkKeySchema,
  linkPreviewSchema,
  mergeSchema,
  personChangeSchema,
  previewRequestSchema,
  profileChangeSchema,
  profileSchema,
  recoverSchema,
  recoveryLinkSchema,
  restoredSchema,
  retentionSchema,
} from '../players.ts'
import type { Routes } from './route.ts'

export const PLAYER_ROUTES = {
  'GET /api/me/profile': {
    summary: 'Get this player’s name, look and people',
    token: 'needed',
    answer: profileSchema,
  },
  'PATCH /api/me/profile': {
    summary: 'Change this player’s name or look',
    token: 'needed',
    body: profileChangeSchema,
    answer: profileSchema,
  },
  'POST /api/me/people': {
    summary: 'Add someone who shares this player’s devices',
    token: 'needed',
    body: personChangeSchema,
    answer: profileSchema,
  },
  'PUT /api/me/people/:id': {
    summary: 'Change a person’s name or look',
    token: 'needed',
    body: personChangeSchema,
    answer: profileSchema,
  },
  'DELETE /api/me/people/:id': {
    summary: 'Take a person off the list until they next sit down; their games stay',
    token: 'needed',
    answer: profileSchema,
  },
  'POST /api/me/people/:id/merge': {
    summary:
      'Make this person’s games, seats and memberships those of another of the player’s people',
    token: 'needed',
    body: mergeSchema,
    answer: profileSchema,
  },
  'POST /api/me/people/:id/move': {
    summary:
      'Make a key that takes this person, with their games, seats and clubs, to another player',
    token: 'needed',
    answer: linkKeySchema,
    creates: true,
  },
  'POST /api/me/people/:id/erase': {
    summary: 'Erase one person, and nobody else of the player’s',
    token: 'needed',
    answer: profileSchema,
  },
  'POST /api/me/links/preview': {
    summary: 'Say whom a key or a recovery link leads to, without using it',
    token: 'needed',
    body: previewRequestSchema,
    answer: linkPreviewSchema,
  },
  'POST /api/me/links': {
    summary: 'Make a key that links one more device to this player',
    token: 'needed',
    answer: linkKeySchema,
    creates: true,
  },
  'POST /api/me/links/claim': {
    summary: 'Become one player with the maker of a key, or take the one person whom it moves',
    token: 'needed',
    body: claimSchema,
    answer: profileSchema,
  },
  'POST /api/me/recovery': {
    summary: 'Make a recovery link, in place of any other',
    token: 'needed',
    answer: recoveryLinkSchema,
    creates: true,
  },
  'DELETE /api/me/recovery': { summary: 'Cancel the recovery link', token: 'needed' },
  'POST /api/me/recovery/claim': {
    summary: 'Link this token to the player of a recovery link',
    token: 'needed',
    body: recoverSchema,
    answer: profileSchema,
  },
  'GET /api/me/devices': {
    summary: 'List this player’s devices',
    token: 'needed',
    answer: devicesSchema,
  },
  'DELETE /api/me/devices/:id': {
    summary: 'Unlink a device, and end every key that it may have seen',
    token: 'needed',
  },
  'POST /api/me/restore': {
    summary: 'Link a fresh token to the player of this browser’s cookie, if it has one',
    token: 'needed',
    body: z.nullish(cookieRequestSchema),
    answer: restoredSchema,
  },
  'POST /api/me/cookie': {
    summary: 'Try this browser’s cookie as restore does, and then set or renew it',
    token: 'needed',
    body: z.nullish(cookieRequestSchema),
    answer: profileSchema,
  },
  'POST /api/me/forget': {
    summary: 'Take this device from its player, and clear its cookie',
    token: 'needed',
    body: z.nullish(cookieRequestSchema),
  },
  'GET /api/me/export': {
    summary: 'Get all that is stored about this player',
    token: 'needed',
    answer: z.record(z.string(), z.unknown()),
  },
  'DELETE /api/me': { summary: 'Erase this player', token: 'needed' },
  'GET /api/retention': {
    summary: 'Say how long this server keeps records and backups',
    answer: retentionSchema,
  },
} as const satisfies Routes
