import type { ReactElement } from 'react'
import { type Art, artUrl } from '#model/art'

const BREAKFAST: Art[] = [
  { shape: 'glass', tone: 'caramel', milk: true },
  { shape: 'muffin', tone: 'berry' },
  { shape: 'cup', tone: 'latte', top: 'foam' },
]

/** The picture in a `hero`: three things before a sun. */
export function StillLife({ things = BREAKFAST }: { things?: Art[] }): ReactElement {
  return (
    <div className="hero__art">
      {things.map((art) => (
        <img key={art.shape} src={artUrl(art)} alt="" width={400} height={400} />
      ))}
    </div>
  )
}
