import { most, rate } from '../../lib/rate.ts'

export const PLAYER_LIMITS = {
  wrongKeysPerAddress: rate(60, 12, 'minute', 'Wrong keys and recovery links'),
  linkChangesPerAddress: rate(240, 60, 'minute', 'Linking, unlinking and erasing'),
  // A club night's phones may all be behind one address.
  profileChangesPerAddress: rate(600, 120, 'minute', 'Changes to a profile'),
  exportsPerAddress: rate(10, 2, 'minute', 'Exports'),
  devicesPerPlayer: most(20, 'A player’s devices'),
  keysPerPlayer: most(10, 'A player’s latest keys'),
  peoplePerPlayer: most(20, 'A player’s people added by hand; ten times as many in all'),
}
