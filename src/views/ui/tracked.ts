import type { BrowserEvent } from '#model/tracking'

/** Attributes that report `name` when the element is half in view, or is clicked. */
export function tracked(
  when: 'view' | 'click',
  name: BrowserEvent,
  subject?: string,
): Record<string, string | undefined> {
  return { [`data-track-${when}`]: name, 'data-track-subject': subject }
}
