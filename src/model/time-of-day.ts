export const TIMES_OF_DAY = ['morning', 'afternoon', 'evening'] as const

export function timeOfDay(hour: number): (typeof TIMES_OF_DAY)[number] {
  return hour < 12 ? 'morning' : hour < 17 ? 'afternoon' : 'evening'
}
