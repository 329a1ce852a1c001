import type { ComponentProps, ReactElement } from 'react'
import { pictureSources } from '#model/photo'

/** A square picture, `size` pixels across. */
export function Thumbnail({ url, size, ...img }: { url: string; size: number } & ComponentProps<'img'>): ReactElement {
  return <img className="picture" {...pictureSources(url, `${size}px`)} alt="" width={size} height={size} {...img} />
}
