import type { ReactElement } from 'react'
import type { Definition } from '../definitions.js'
import { Definitions } from '../definitions.js'

/** A row of headline figures. */
export function Figures({ figures }: { figures: Definition[] }): ReactElement {
  return <Definitions className="figures" rowClassName="card" rows={figures} />
}
