import { z } from 'zod'
import { ZOOMS } from '#model/locator'

const index = z
  .string()
  .regex(/^\d{1,7}$/)
  .transform(Number)
const tile = z
  .object({ z: index, x: index, y: index })
  .refine(({ z, x, y }) => z <= ZOOMS.max && Math.max(x, y) < 2 ** z)

/** The tile in a request's path, if there is such a tile. */
export function parseTile({ params }: { params: unknown }): z.output<typeof tile> | undefined {
  return tile.safeParse(params).data
}
