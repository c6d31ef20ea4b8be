import { most, rate } from '../../lib/rate.ts'

export const CLUB_LIMITS = {
  // Each of a class of 60 may make one, and try again.
  clubsPerAddress: rate(120, 6, 'minute', 'New clubs'),
  // A whole club may join from one room's network.
  clubChangesPerAddress: rate(600, 5, 'second', 'Changes to a club'),
  // Each is kept for good. A pub may put in a whole evening's at once.
  realDiceGamesPerAddress: rate(120, 60, 'hour', 'Games with real dice'),
  // An open page asks every four seconds.
  clubPagesPerAddress: rate(1200, 60, 'second', 'A club’s page'),
  clubFilesPerAddress: rate(120, 12, 'minute', 'A club’s CSV files'),
  previewsPerAddress: rate(200, 30, 'minute', 'Previews of old games'),
  importsPerAddress: rate(30, 10, 'hour', 'Imports of old games'),
  importsPerClub: most(100, 'A club’s imports'),
  importedGamesPerClub: most(50_000, 'Their games'),
  filesQueued: most(16, 'Files waiting to be read'),
  fileMs: most(30_000, 'Time to read one', { unit: 'ms' }),
  fileHeapBytes: most(192e6, 'Memory to read one', { unit: 'bytes' }),
  clubsPerPlayer: most(20, 'A player’s clubs'),
  membersPerClub: most(100, 'A club’s members'),
  membersEverPerClub: most(1000, 'The same, with those who have left'),
}
