export const METRICS_TOKEN = 'a token for the metrics'

/** One figure from the metrics of a server that has `METRICS_TOKEN`. */
export async function gauge(url: string, name: string) {
  const headers = { authorization: `Bearer ${METRICS_TOKEN}` }
  const text = await (await fetch(`${url}metrics`, { headers })).text()
  return Number(new RegExp(`^${name} (\\d+)`, 'm').exec(text)[1])
}
