/** Luck within this share of its usual range is average, which fair dice give half of the time. */
const AVERAGE_LUCK = 1 / 3

export function gradeDice(luck: number, usualLuck: number) {
  if (Math.abs(luck) <= AVERAGE_LUCK * usualLuck) return 'average'
  if (Math.abs(luck) <= usualLuck) return luck > 0 ? 'good' : 'poor'
  return luck > 0 ? 'veryGood' : 'veryPoor'
}
