import { type ReactElement, type ReactNode, useId } from 'react'
import type { Art } from '#model/art'

import type { Ramp } from './palette.js'

/** What every drawing takes. All are drawn on a square of 400 units, lit from the upper left. */
export type Drawing = Required<Art>

interface SolidProps {
  d: string
  /** Evenly spaced colours. */
  fill: readonly string[]
  /** Across for a cylinder, down for a liquid or a flat face, round for a dome. */
  shade?: 'across' | 'down' | 'round'
  /** Details, which are cut off at the outline. */
  children?: ReactNode
}

export function Solid({ d, fill, shade = 'round', children }: SolidProps): ReactElement {
  const id = useId()
  const stops = fill.map((colour, index) => (
    <stop key={index} offset={(index / (fill.length - 1)).toFixed(2)} stopColor={colour} />
  ))
  return (
    <>
      {shade === 'round' ? (
        <radialGradient id={id} cx=".38" cy=".2" r=".9">
          {stops}
        </radialGradient>
      ) : (
        <linearGradient id={id} x2={shade === 'down' ? 0 : undefined} y2={shade === 'down' ? 1 : undefined}>
          {stops}
        </linearGradient>
      )}
      <path d={d} fill={`url(#${id})`} />
      {children && <Within d={d}>{children}</Within>}
    </>
  )
}

/** The side of a cup or a can, lit a little left of its middle. */
export function Cylinder({ ramp, ...solid }: Pick<SolidProps, 'd' | 'children'> & { ramp: Ramp }): ReactElement {
  const [light, base, deep] = ramp
  return <Solid {...solid} fill={[base, light, base, base, deep]} shade="across" />
}

export function Within({ d, children }: { d: string; children: ReactNode }): ReactElement {
  const id = useId()
  return (
    <>
      <clipPath id={id}>
        <path d={d} />
      </clipPath>
      <g clipPath={`url(#${id})`}>{children}</g>
    </>
  )
}

interface StrokeProps {
  d: string
  colour?: string
  width: number
  opacity?: number
}

/** A round-ended brush stroke: a highlight, unless it is given a colour. */
export function Stroke({ d, colour = '#fff', width, opacity }: StrokeProps): ReactElement {
  return <path d={d} stroke={colour} strokeWidth={width} opacity={opacity} />
}

export function Shadow({ y, radius }: { y: number; radius: number }): ReactElement {
  return (
    <>
      <radialGradient id="shadow">
        <stop offset=".45" stopColor="#2a1206" stopOpacity=".3" />
        <stop offset="1" stopColor="#2a1206" stopOpacity="0" />
      </radialGradient>
      <ellipse cx="205" cy={y} rx={radius} ry={Math.round(radius / 5)} fill="url(#shadow)" />
    </>
  )
}

/** Wisps that rise from a point. White steam would vanish on a light tile, so it is a warm grey. */
export function Steam({ x, y }: { x: number; y: number }): ReactElement {
  const wisp = 'c-24-22 8-34 5-48-1-7-3-11-2-17 24 24-6 36-5 50q0 8 2 15'
  return (
    <path d={`M${x - 32} ${y + 2}${wisp}M${x} ${y - 8}${wisp}M${x + 32} ${y + 2}${wisp}`} fill="#cdb59c" opacity=".5" />
  )
}
