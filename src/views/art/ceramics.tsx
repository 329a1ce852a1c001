import type { ReactElement } from 'react'
import { Garnish } from './garnishes.js'
import { oval, type Patch } from './geometry.js'
import { Cylinder, type Drawing, Shadow, Solid, Steam, Stroke, Within } from './paint.js'
import { CHINA, CREAM, glazeFor, type Ramp, TONES } from './palette.js'
import { Finish, Whip } from './toppings.js'

const CREMA: Ramp = ['#cf8f48', '#96521f', '#5c2f14']

export function Cup(art: Drawing): ReactElement {
  const glaze = glazeFor(art.tone)
  const [, base, deep] = glaze
  return (
    <>
      <Saucer glaze={glaze} y={270} radius={150} />
      <Stroke d="M296 180C356 158 358 236 268 246" colour={deep} width={19} />
      <Stroke d="M296 177C352 156 354 231 268 242" colour={base} width={11} />
      <Cylinder d="M88 156C88 240 132 290 200 290S312 240 312 156Z" ramp={glaze} />
      <Stroke d="M108 206Q118 240 144 259" width={7} opacity={0.4} />
      <Brim art={art} rim={[200, 156, 112, 58]} />
    </>
  )
}

export function Demitasse(art: Drawing): ReactElement {
  const glaze = glazeFor(art.tone)
  const [, base, deep] = CHINA
  return (
    <g transform="matrix(1.12 0 0 1.12 -24 -44)">
      <Saucer glaze={glaze} y={278} radius={130} />
      <Stroke d="M270 198C326 178 324 250 254 252" colour={deep} width={17} />
      <Stroke d="M270 195C323 176 321 246 254 249" colour={base} width={10} />
      <Cylinder d="M120 176C120 252 146 292 200 292S280 252 280 176Z" ramp={CHINA}>
        <Stroke d="M116 200C140 246 260 246 284 200" colour={glaze[1]} width={9} />
        <Stroke d="M116 214C140 260 260 260 284 214" colour={glaze[1]} width={2.5} />
      </Cylinder>
      <Brim art={art} rim={[200, 176, 80, 38]} crema />
      <Stroke d="M214 314Q270 306 312 280" colour="#e9c377" width={6} />
      <Solid d="M170 316c0-14 38-16 50-3-8 14-50 17-50 3Z" fill={['#fbe7b0', '#d9a94f']} />
    </g>
  )
}

export function Teacup(art: Drawing): ReactElement {
  const glaze = glazeFor(art.tone)
  const [, base, deep] = CHINA
  return (
    <>
      <Saucer glaze={glaze} y={278} radius={144} />
      <Stroke d="M296 190C350 150 362 232 262 252" colour={deep} width={13} />
      <Stroke d="M296 188C348 149 359 229 262 250" colour={base} width={7} />
      <Solid d="M164 270l-6 18c14 14 70 14 84 0l-6-18Z" fill={[base, deep]} shade="across" />
      <Cylinder d="M86 170C100 200 100 284 200 284S300 200 314 170Z" ramp={CHINA}>
        <Stroke d="M90 202C130 256 270 256 310 202" colour={glaze[1]} width={2.5} />
        {[-27, -18, -9, 0, 9, 18, 27].map((turn) => (
          <path
            key={turn}
            d="M192 243q2-15 17-16-2 15-17 16q13-1 17 12-14 2-17-12"
            fill={glaze[1]}
            transform={`rotate(${turn} 200 50)`}
          />
        ))}
      </Cylinder>
      <Brim art={art} rim={[200, 170, 114, 44]} />
      <Stroke d={oval(200, 170, 113, 43)} colour="#d9a94f" width={3} />
      <Garnish tone={art.tone} x={118} y={278} />
    </>
  )
}

export function Saucer({ glaze, y, radius }: { glaze: Ramp; y: number; radius: number }): ReactElement {
  const [light, base, deep] = glaze
  const depth = Math.round(radius * 0.37)
  return (
    <>
      <Shadow y={y + depth - 12} radius={radius + 6} />
      <path d={oval(200, y + 8, radius - 3, depth)} fill={deep} />
      <Solid d={oval(200, y, radius, depth)} fill={[light, base]} shade="across" />
      <Stroke d={oval(200, y, radius - 2, depth - 1)} colour={light} width={2.5} />
      <path d={oval(208, y + 3, Math.round(radius * 0.6), Math.round(depth * 0.58))} fill={deep} opacity=".5" />
    </>
  )
}

/** The inside of a cup, the drink in it and whatever is on top. */
function Brim({ art, rim, crema = false }: { art: Drawing; rim: Patch; crema?: boolean }): ReactElement {
  const { tone, top, finish, milk } = art
  const [x, y, rx, ry] = rim
  const isPale = milk || crema || top === 'foam'
  // Black coffee turns hazel under milk or crema.
  const [light, base, deep] = isPale && tone === 'coffee' ? CREMA : TONES[tone]
  const inside = oval(x, y, rx - 7, ry - 5)
  return (
    <>
      {top !== 'whip' && <Steam x={x} y={y - ry + 4} />}
      <path d={oval(...rim)} fill={CHINA[0]} />
      <Solid d={inside} fill={[CHINA[2], CHINA[1]]} shade="across" />
      <Within d={inside}>
        <g transform={`translate(${x} ${y + 6}) scale(${((rx - 11) / 100).toFixed(2)} ${((ry - 7) / 100).toFixed(2)})`}>
          <circle r="100" fill={isPale ? base : deep} />
          <Solid d={oval(0, 2, 95, 93)} fill={isPale ? [light, light, base] : [light, base, deep]} />
          {top === 'foam' ? (
            <Tulip crema={base} />
          ) : (
            <Stroke d="M-72-16A74 74 0 0 1-6-72M16-70l10 3" width={7} opacity={0.35} />
          )}
          {top === 'plain' && isPale && (
            <Stroke
              d="M-52 24C-20 76 70 50 58-6 48-50-34-44-28 0-24 28 24 24 18-2"
              colour={milk ? CREAM[1] : '#f0c384'}
              width={10}
              opacity={0.7}
            />
          )}
        </g>
      </Within>
      {top === 'whip' ? (
        <Whip finish={finish} x={x} y={y + 14} scale={rx / 100} />
      ) : (
        <Finish finish={finish} over={[x, y + 5, rx * 0.7, ry * 0.6]} />
      )}
    </>
  )
}

/** Latte art, as seen from straight above on a drink of radius 100. */
function Tulip({ crema }: { crema: string }): ReactElement {
  return (
    <g fill={CREAM[0]} stroke={crema} strokeWidth="5">
      <circle r="90" fill={crema} stroke="none" opacity=".7" />
      <path d="M0 78C-78 74-88-8-54-30Q0 10 54-30C88-8 78 74 0 78Z" />
      <path d="M0 56C-58 50-68-16-40-38Q0-8 40-38C68-16 58 50 0 56Z" />
      <path d="M0 30C-42 22-50-30-28-48Q0-24 28-48C50-30 42 22 0 30Z" />
      <path d="M0-2C-48-36-26-90 0-62 26-90 48-36 0-2Z" />
      <path d="M-2-4 0 86 2-4Z" fill={crema} stroke="none" />
    </g>
  )
}
