import { clubPeopleSuite } from './support/club-people-suite.ts'

clubPeopleSuite(() => Promise.resolve({}))
