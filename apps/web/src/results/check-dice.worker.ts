import { audit } from '@tenk/client'

onmessage = ({ data }: MessageEvent<Parameters<typeof audit>>) => postMessage(audit(...data))
