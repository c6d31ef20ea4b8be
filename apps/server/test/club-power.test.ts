import { clubPowerSuite } from './support/club-power-suite.ts'

clubPowerSuite(() => Promise.resolve({}))
