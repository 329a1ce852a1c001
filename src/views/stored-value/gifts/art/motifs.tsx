import type { ReactElement, ReactNode } from 'react'
import { scatter } from '#views/art/geometry'
import type { Inks } from '#views/art/inks'

// Each is drawn around the origin, and `At` puts it in its place.

export const SHAPES = {
  heart: 'M0 14C-26-2-18-20-8-18-4-17-1-14 0-11 1-14 4-17 8-18 18-20 26-2 0 14Z',
  leaf: 'M0 0C6-12 28-13 42 0 28 13 6 12 0 0Z',
  sparkle: 'M0-10Q1.5-1.5 10 0 1.5 1.5 0 10-1.5 1.5-10 0-1.5-1.5 0-10Z',
  flame: 'M0-16C9-6 9 4 0 4S-9-6 0-16Z',
  cloud: 'M-30 10a11 11 0 0 1 1-22 19 19 0 0 1 35-7 14 14 0 0 1 21 9 10 10 0 0 1 1 20Z',
  pine: 'M0-60 15-36H8L23-14H13L29 8H-29L-13-14H-23L-8-36H-15Z',
}

export type Spot = [x: number, y: number, scale?: number, turn?: number]

export const range = (count: number): number[] => Array.from({ length: count }, (_, index) => index)

/** The colours take turns. */
export const nth = (colors: string[], index: number): string => colors[index % colors.length] ?? 'none'

export function At({ spot: [x, y, scale = 1, turn = 0], children }: { spot: Spot; children: ReactNode }): ReactElement {
  return <g transform={`translate(${x} ${y}) rotate(${turn}) scale(${scale})`}>{children}</g>
}

/** One drawing in several places. */
export function Each({ spots, draw }: { spots: Spot[]; draw(index: number): ReactNode }): ReactElement[] {
  return spots.map((spot, index) => (
    <At key={spot.join()} spot={spot}>
      {draw(index)}
    </At>
  ))
}

interface StrewnProps {
  shape: keyof typeof SHAPES
  fills: string[]
  spots: Spot[]
}

export function Strewn({ shape, fills, spots }: StrewnProps): ReactElement {
  return <Each spots={spots} draw={(index) => <path d={SHAPES[shape]} fill={nth(fills, index)} />} />
}

export function Around({ count, children }: { count: number; children: ReactNode }): ReactElement {
  return <Each spots={range(count).map((index) => [0, 0, 1, (index * 360) / count])} draw={() => children} />
}

export function Line({ d, ink, width = 2 }: { d: string; ink: string; width?: number }): ReactElement {
  return <path d={d} fill="none" stroke={ink} strokeWidth={width} />
}

export function Ground({ fill, halo }: { fill: string; halo?: string }): ReactElement {
  return (
    <>
      <rect width="320" height="200" fill={fill} />
      {halo &&
        [150, 116, 84].map((radius) => <circle key={radius} cx="160" cy="104" r={radius} fill={halo} opacity="0.22" />)}
    </>
  )
}

export function Confetti({ inks }: { inks: string[] }): ReactElement[] {
  const marks = ['l4 3', 'h.1', 'l-3 4', 'q3-4 6 0']
  return inks.map((ink, index) => (
    <Line key={ink} ink={ink} width={3} d={scatter([160, 96, 175, 110], 15 + index * 2, marks)} />
  ))
}

/** It stands on the origin. */
export function Cup({ fill, mark, saucer }: { fill: string; mark?: string; saucer?: string }): ReactElement {
  return (
    <>
      <Line d="M32-42c26-6 26 26-6 26" ink={fill} width={7} />
      <path d="M-36-52h72c0 30-10 48-24 50h-24c-14-2-24-20-24-50Z" fill={fill} />
      <path d="M36-52c0 30-10 48-24 50H2c14-6 22-24 22-50Z" opacity="0.08" />
      <ellipse cy="-52" rx="36" ry="6" fill={fill} />
      <ellipse cy="-52" rx="31" ry="3.8" fill="#5a2f1b" />
      {mark && <Strewn shape="heart" fills={[mark]} spots={[[0, -25, 0.55]]} />}
      {saucer && <path d="M-48-4h96q-6 8-20 8h-56q-14 0-20-8Z" fill={saucer} />}
    </>
  )
}

export function Steam({ ink }: { ink: string }): ReactElement {
  return <Line ink={ink} width={3} d="M-14-64c-8-10 7-13 0-24M0-66c-9-13 9-18 0-32M14-64c-8-10 7-13 0-24" />
}

export function Flower({ petal, eye }: { petal: string; eye: string }): ReactElement {
  return (
    <>
      <Around count={7}>
        <ellipse cy="-11" rx="6" ry="9" fill={petal} />
      </Around>
      <circle r="5.5" fill={eye} />
    </>
  )
}

/** It grows to the right. */
export function Sprig({ stem, fills }: { stem: string; fills: string[] }): ReactElement {
  const pairs = range(4).flatMap((index): Spot[] => [
    [12 + index * 18, 0, 0.6, -42],
    [20 + index * 18, 0, 0.6, 42],
  ])
  return (
    <>
      <Line d="M0 0h82" ink={stem} />
      <Strewn shape="leaf" fills={fills} spots={[...pairs, [80, 0, 0.6]]} />
    </>
  )
}

export function Candle({ height, fill, inks }: { height: number; fill: string; inks: Inks }): ReactElement {
  const stripes = range(Math.floor(height / 16)).map((index) => `M-7 ${13 - height + index * 16}l14-8v5l-14 8Z`)
  return (
    <>
      <circle cy={-height - 13} r="19" fill={inks.gold} opacity="0.18" />
      <rect x="-7" y={-height} width="14" height={height} rx="2" fill={fill} />
      <path d={stripes.join('')} fill={inks.cream} opacity="0.7" />
      <Strewn
        shape="flame"
        fills={[inks.gold, inks.cream]}
        spots={[
          [0, -height - 8],
          [0, -height - 7, 0.45],
        ]}
      />
    </>
  )
}
