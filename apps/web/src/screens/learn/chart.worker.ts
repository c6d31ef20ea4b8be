import type { RuleSet } from '@tenk/rules'
import { bankingChart } from '@tenk/strategy'

onmessage = ({ data }: MessageEvent<RuleSet>) => postMessage(bankingChart(data))
