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
  clubsPerPlayer: most(20, 'A player’s clubs'),
  membersPerClub: most(100, 'A club’s members'),
  membersEverPerClub: most(1000, 'The same, with those who have left'),
}
