import type { Deps } from '#platform/deps'
import { savePicture } from '#platform/uploads'
import type { Fields } from './fields.js'

const MAX_ADDRESS_CHARACTERS = 2000

/**
 * The address of a `Picture`, or an empty one. No page can choose a file again on someone's behalf, so a new one is
 * stored at once, and the form holds its address from then on, whatever else is wrong with it.
 */
export async function readPicture(
  deps: Deps,
  fields: Fields,
  files: Map<string, Buffer>,
  { name, ...fit }: { name: string; width: number; height: number },
): Promise<string> {
  const file = files.get(`${name}File`)
  if (!file?.length) return fields.isOn(`${name}Removed`) ? '' : fields.text(name, MAX_ADDRESS_CHARACTERS)

  const saved = await savePicture(deps, file, fit)
  if (saved.ok) {
    fields.replace(name, saved.value)
    fields.replace(`${name}Removed`, '')
  } else {
    fields.refuse(`${name}File`, fields.t.console.settings.notAPicture)
  }
  return fields.text(name, MAX_ADDRESS_CHARACTERS)
}
