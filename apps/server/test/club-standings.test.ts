import { standingsSuite } from './support/club-suite.ts'

standingsSuite(() => Promise.resolve({}))
