import type { RuleSet } from '@tenk/rules'
import { gameLength } from '@tenk/strategy'

onmessage = ({ data }: MessageEvent<RuleSet>) => postMessage(gameLength(data))
