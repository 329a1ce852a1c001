import type { ReactElement } from 'react'
import { Bean } from './garnishes.js'
import { encircle, oval, scatter } from './geometry.js'
import { Cylinder, type Drawing, Shadow, Solid, Stroke } from './paint.js'
import { CHINA, COCOA, CREAM, TONES } from './palette.js'

const KRAFT = ['#e6c497', '#d3a771', '#a87a48'] as const
const TIN = ['#9ba1a6', '#f4f5f4', '#c9cdd0', '#858c92'] as const

export function Bag({ tone }: Drawing): ReactElement {
  const [light, base, deep] = TONES[tone]
  return (
    <>
      <Shadow y={334} radius={130} />
      <Solid d="M262 92 292 156 296 320 262 338Z" fill={[KRAFT[2], '#86592f']} shade="across" />
      <Stroke d="M268 116 280 300l-16 34M280 300l14 19" colour={COCOA[1]} width={2} opacity={0.3} />
      <Solid d="M122 88H266L260 156 264 338 116 334Q108 334 108 326L110 156Z" fill={KRAFT} />
      <path d="M120 104H265l-1 12H118Z" fill={COCOA[1]} opacity=".2" />
      <Solid d="M124 68H264q4 0 4 4v34H120V72q0-4 4-4Z" fill={[KRAFT[0], KRAFT[1]]} shade="down" />
      <Stroke d="M112 94H276" colour={deep} width={8} />
      <Solid d="M128 304V206a58 58 0 0 1 116 0V306Z" fill={[CREAM[0], light]} shade="down">
        <circle cx="186" cy="196" r="30" fill={deep} />
        <path d="M120 258q30-36 72-6t64-14V310H120Z" fill={base} />
        <path d="M120 272q30 8 62-12t70 6V310H120Z" fill={deep} />
        <Stroke d="M156 284h60M170 294h32" colour={CREAM[0]} width={3.5} />
      </Solid>
      <Bean x={186} y={196} scale={0.8} colour={CREAM[0]} />
      <Bean x={286} y={332} scale={0.55} colour={COCOA[0]} />
      <Bean x={310} y={322} scale={0.45} colour={COCOA[0]} />
    </>
  )
}

export function Tumbler({ tone }: Drawing): ReactElement {
  return (
    <>
      <Shadow y={342} radius={92} />
      <Solid d="M148 310l2 22c6 22 94 22 100 0l2-22Z" fill={[CHINA[2], CHINA[0], '#a99a88']} shade="across" />
      <Cylinder d="M128 104 147 318C156 338 244 338 253 318L272 104Z" ramp={TONES[tone]} />
      <Solid d="M128 100l1 16c14 22 128 22 142 0l1-16Z" fill={[CHINA[2], CHINA[0], '#a99a88']} shade="across" />
      <Solid
        d="M128 74 124 100C134 124 266 124 276 100L272 74Z"
        fill={[CHINA[1], CHINA[0], CHINA[1], CHINA[2]]}
        shade="across"
      />
      <path d={oval(200, 74, 72, 17)} fill={CHINA[0]} />
      <Solid d={oval(200, 74, 62, 12)} fill={[CHINA[2], CHINA[1]]} shade="across" />
      <Stroke d="M186 79q14 2 28 0" colour={COCOA[1]} width={6} />
      <Stroke d={oval(200, 222, 33, 34)} colour={CREAM[0]} width={3} />
      <Bean x={200} y={222} scale={0.85} colour={CREAM[0]} />
      <Stroke d="M148 148l12 150" width={7} opacity={0.35} />
    </>
  )
}

export function Can({ tone }: Drawing): ReactElement {
  const [, , deep] = TONES[tone]
  return (
    <>
      <Shadow y={332} radius={96} />
      <Solid d="M134 308l10 20c14 16 98 16 112 0l10-20Z" fill={TIN} shade="across" />
      <Cylinder d="M142 84 130 112V308c12 24 128 24 140 0V112L258 84Z" ramp={TONES[tone]}>
        <path d="M126 226c50 30 92-44 148-30v44c-56-14-98 60-148 30Z" fill={CREAM[0]} opacity=".92" />
        <path d="M126 282c50 30 92-44 148-30v90H126Z" fill={deep} opacity=".55" />
        <Stroke d={scatter([206, 166, 42, 28], 5)} colour={CREAM[0]} width={13} opacity={0.85} />
        <Stroke d={scatter([208, 168, 48, 36], 8)} colour={CREAM[0]} width={5} opacity={0.7} />
      </Cylinder>
      <Solid d="M140 78v8c10 18 110 18 120 0v-8Z" fill={TIN} shade="across" />
      <path d={oval(200, 78, 60, 14)} fill={TIN[1]} />
      <Solid d={oval(200, 78, 53, 10)} fill={[TIN[3], TIN[2]]} shade="across" />
      <Stroke d={oval(200, 77, 15, 4)} colour={TIN[1]} width={4} />
      <Stroke d="M148 132V296" width={7} opacity={0.35} />
    </>
  )
}

export function Packet({ tone }: Drawing): ReactElement {
  const [light, base, deep] = TONES[tone]
  const crimp = 'v14m12-14'.repeat(15).concat('v14')
  return (
    <>
      <Shadow y={334} radius={122} />
      <g transform="rotate(-5 200 200)">
        <Solid d="M106 92c14 30 2 60 2 108s12 78-2 108H294c-14-30-2-60-2-108s-12-78 2-108Z" fill={[light, base, deep]}>
          <path d="M100 262q50-26 100-4t100-10V312H100Z" fill={deep} opacity=".55" />
          <Stroke d={encircle([200, 190, 64, 64], 0, 14, ['h.1'])} colour={CREAM[0]} width={9} />
          <circle cx="200" cy="190" r="50" fill={CREAM[0]} />
          <path
            d="m200 158 9 21 23 2-17 15 5 23-20-12-20 12 5-23-17-15 23-2Z"
            fill={deep}
            stroke={deep}
            strokeWidth="4"
          />
          <Stroke d="M130 112q6 22 2 52" width={7} opacity={0.4} />
        </Solid>
        <path d="M104 70H296V94H104ZM104 306H296v24H104Z" fill={deep} stroke={deep} strokeWidth="3" />
        <Stroke d={`M110 75${crimp}M110 311${crimp}`} colour={light} width={2.5} opacity={0.5} />
      </g>
    </>
  )
}

/** For whatever has no picture of its own, so it says nothing of what is inside. */
export function Takeout({ tone }: Drawing): ReactElement {
  const [, base, deep] = TONES[tone]
  return (
    <>
      <Shadow y={332} radius={136} />
      <Stroke d="M176 140V112c0-52 72-52 72 0v28" colour="#86592f" width={7} />
      <Solid d="M266 142 298 130l6 186-32 20Z" fill={[KRAFT[2], '#86592f']} shade="across" />
      <path d="M108 140l36-12 154 2-32 12Z" fill={COCOA[0]} />
      <Stroke d="M282 138l6 160-15 34M288 298l15 17" colour={COCOA[1]} width={2} opacity={0.3} />
      <Solid d="M108 138H266l6 198-164-4q-6 0-6-6Z" fill={KRAFT} />
      <Stroke d="M150 160V122c0-54 74-54 74 0v38" colour={KRAFT[2]} width={7} />
      <Solid d={oval(187, 246, 46, 46)} fill={[base, deep]} />
      <path d="M187 270c-40-26-28-60 0-40 28-20 40 14 0 40Z" fill={CREAM[0]} />
    </>
  )
}
