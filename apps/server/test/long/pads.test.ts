import { padsSuite } from '../support/pads-suite.ts'

padsSuite(() => Promise.resolve({}))
