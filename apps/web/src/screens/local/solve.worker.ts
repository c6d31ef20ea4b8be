import type { RuleSet } from '@tenk/rules'
import { trySolve } from '@tenk/strategy'

onmessage = ({ data }: MessageEvent<RuleSet>) => postMessage(trySolve(data))
