import type { ReactElement } from 'react'
import { Bean, Garnish } from './garnishes.js'
import { oval, scatter } from './geometry.js'
import { AFLOAT, Ice, Marbling, Straw, SUNK } from './iced.js'
import { Cylinder, type Drawing, Shadow, Solid, Steam, Stroke } from './paint.js'
import { CHINA, CREAM, glazeFor, TONES } from './palette.js'
import { Finish, Whip } from './toppings.js'

const GLASS = '#a99c8b'

export function Mug({ tone, top, finish, milk }: Drawing): ReactElement {
  const [light, base, deep] = TONES[tone]
  const body = 'M104 138V262C104 312 132 332 190 332S276 312 276 262V138A86 22 0 0 0 104 138Z'
  const handle = 'M280 172C350 152 350 272 279 268'
  return (
    <g transform="translate(6 -10)">
      <Coaster tone={tone} x={190} y={318} radius={120} />
      <Stroke d={handle} colour={GLASS} width={19} opacity={0.6} />
      <Stroke d={handle} width={9} opacity={0.45} />
      <Glassware d={body} />
      <Solid
        d="M111 152V258C111 302 136 318 190 318S269 302 269 258V152Z"
        fill={milk ? [deep, base, light, CREAM[1]] : [base, base, deep]}
        shade="down"
      >
        {milk && (
          <path d="M100 222q90 38 180 0v16q-90 38-180 0ZM100 262q90 40 180 0v70H100Z" fill={CREAM[1]} opacity=".4" />
        )}
        {top !== 'plain' && <path d="M100 140H280v38q-90 40-180 0Z" fill={light} />}
        {top === 'foam' && <path d="M100 140H280v30q-90 40-180 0Z" fill={CREAM[1]} />}
        <path d="M246 150V260Q246 306 196 320H280V150Z" fill={deep} opacity=".2" />
      </Solid>
      <Solid d={oval(190, 151, 79, 19)} fill={top === 'foam' ? CREAM : [light, base]} />
      <Stroke d={oval(190, 138, 85, 22)} colour={GLASS} width={3} />
      {top === 'whip' ? (
        <Whip finish={finish} x={190} y={146} scale={1} />
      ) : (
        <>
          <Steam x={190} y={116} />
          <Finish finish={finish} over={[190, 148, 62, 13]} />
        </>
      )}
      <Stroke d="M105 140A85 22 0 0 0 275 140" width={3} opacity={0.8} />
      <Stroke d="M126 186V250M127 268q1 10 6 17" width={9} opacity={0.4} />
      <Stroke d="M146 319q44 12 88 0" width={3} opacity={0.6} />
    </g>
  )
}

export function Glass({ tone, top, finish, milk, ice }: Drawing): ReactElement {
  const [light, base, deep] = TONES[tone]
  return (
    <>
      <Coaster tone={tone} x={200} y={338} radius={94} />
      <Glassware d="M122 104 140 334C142 358 258 358 260 334L278 104A78 17 0 0 0 122 104Z" />
      <Solid
        d="M129 120 146 322C150 342 250 342 254 322L271 120Z"
        fill={milk ? [light, CREAM[1], CREAM[0]] : [deep, base, base, light]}
        shade="down"
      >
        {milk && <Marbling tone={tone} />}
        <Stroke d="M233 120 170 322" colour={deep} width={11} opacity={0.1} />
        {ice && <Ice cubes={SUNK} />}
        <path d="M250 120 236 340H280V120Z" fill={deep} opacity=".16" />
      </Solid>
      <Solid d={oval(200, 120, 71, 15)} fill={[light, base]} />
      <Stroke d={oval(200, 104, 77, 17)} colour={GLASS} width={3} />
      {ice && <Ice cubes={AFLOAT} />}
      {top === 'foam' && (
        <>
          <Solid d="M128 110l5 56c10 14 18-2 28 6s14 20 24 8 18-6 28-2 16-10 28-8 18 4 26-6l5-54Z" fill={CREAM} />
          <path d={oval(200, 110, 72, 15)} fill={CREAM[0]} />
        </>
      )}
      <Straw tone={tone} d="M234 116 262 44" />
      {top === 'whip' ? (
        <Whip finish={finish} x={200} y={112} scale={0.84} />
      ) : (
        <Finish finish={finish} over={[198, 113, 56, 11]} />
      )}
      <Stroke d="M123 106A77 17 0 0 0 277 106" width={3} opacity={0.8} />
      {top === 'plain' && !milk && <Garnish tone={tone} x={128} y={104} />}
      <Stroke d="M144 146 154 280M156 298l1 12" width={8} opacity={0.4} />
      <Stroke d="M160 342q40 9 80 0" width={3} opacity={0.6} />
      <Stroke d={scatter([220, 276, 26, 42], 7, ['v2', 'v.1'])} width={4} opacity={0.5} />
    </>
  )
}

export function Blended({ tone, top, finish, milk }: Drawing): ReactElement {
  const [light, base, deep] = TONES[tone]
  const glaze = glazeFor(tone)
  const ripple = 'M120 196c50 34 100-14 160 4M124 300c50 30 100-18 152 0'
  return (
    <>
      <Shadow y={348} radius={92} />
      <Glassware d="M120 160 144 338C148 358 252 358 256 338L280 160Z" />
      <Solid d="M125 160 148 334C154 351 246 351 252 334L275 160Z" fill={[light, base, deep]}>
        {milk && <Stroke d={ripple} colour={CREAM[1]} width={18} opacity={0.65} />}
        <Stroke d={scatter([200, 256, 66, 88], 22)} colour={deep} width={3} opacity={0.4} />
        <Stroke d={scatter([200, 256, 66, 88], 15)} width={3} opacity={0.4} />
      </Solid>
      <circle cx="200" cy="254" r="30" fill={CREAM[0]} />
      <Bean x={200} y={254} scale={0.85} colour={glaze[1]} />
      <Straw tone={tone} d="M216 140 256 46" />
      {top === 'whip' ? (
        <Whip finish={finish} x={200} y={158} scale={0.86} />
      ) : (
        <>
          <Solid
            d="M127 164C140 130 170 132 196 114 226 126 262 132 273 164Z"
            fill={top === 'foam' ? CREAM : [light, base]}
          />
          <Finish finish={finish} over={[200, 144, 46, 14]} />
        </>
      )}
      <Stroke d="M122 160C122 40 278 40 278 160" colour={GLASS} width={2.5} opacity={0.8} />
      <Solid
        d="M114 158q86 20 172 0c5 2 5 10 0 13q-86 22-172 0c-5-3-5-11 0-13Z"
        fill={[CHINA[1], CHINA[0], CHINA[2]]}
        shade="across"
      />
      <Stroke d="M136 130Q142 102 164 90M144 194l13 112" width={7} opacity={0.45} />
    </>
  )
}

export function Bottle({ tone }: Drawing): ReactElement {
  const [light, base, deep] = TONES[tone]
  const glaze = glazeFor(tone)
  const body = 'M176 76V98C176 128 140 136 140 178V328C140 358 260 358 260 328V178C260 136 224 128 224 98V76Z'
  return (
    <>
      <Shadow y={346} radius={90} />
      <Glassware d={body} />
      <Cylinder d="M168 132Q146 152 146 180V324C146 349 254 349 254 324V180Q254 152 232 132Z" ramp={TONES[tone]} />
      <path d={oval(200, 132, 32, 6)} fill={light} />
      <Solid d="M140 200q60 18 120 0v92q-60 20-120 0Z" fill={[CHINA[1], CHINA[0], CHINA[1], CHINA[2]]} shade="across">
        <Stroke d="M138 208q62 18 124 0M138 283q62 20 124 0" colour={glaze[1]} width={3} />
      </Solid>
      <Solid d="M200 226c10 16 20 24 20 36a20 20 0 0 1-40 0c0-12 10-20 20-36Z" fill={[base, deep]} />
      <Solid d="M171 56c0-10 58-10 58 0V82c0 9-58 9-58 0Z" fill={[glaze[0], glaze[1], glaze[2]]} shade="across" />
      <Stroke d="M180 62v19M193 64v19M207 64v19M220 62v19" colour={glaze[2]} width={2} opacity={0.5} />
      <Stroke d="M172 146q-15 16-15 42M157 310v14" width={7} opacity={0.55} />
    </>
  )
}

/** Gives a pale drink in clear glass something solid to stand out against. */
function Coaster({
  tone,
  x,
  y,
  radius,
}: Pick<Drawing, 'tone'> & { x: number; y: number; radius: number }): ReactElement {
  const [light, base, deep] = glazeFor(tone)
  const depth = Math.round(radius / 4)
  return (
    <>
      <Shadow y={y + depth - 6} radius={radius + 8} />
      <path d={oval(x, y + 7, radius, depth)} fill={deep} />
      <Solid d={oval(x, y, radius, depth)} fill={[light, base]} shade="across" />
    </>
  )
}

function Glassware({ d }: { d: string }): ReactElement {
  return <path d={d} fill="#e4e8e4" fillOpacity=".22" stroke={GLASS} strokeOpacity=".8" strokeWidth="2.5" />
}
