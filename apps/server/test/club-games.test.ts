import { clubGamesSuite } from './support/club-games-suite.ts'

clubGamesSuite(() => Promise.resolve({}))
