import type { ReactElement } from 'react'
import { Saucer } from './ceramics.js'
import { Strawberry } from './garnishes.js'
import { encircle, oval, scatter } from './geometry.js'
import { Cylinder, type Drawing, Shadow, Solid, Stroke } from './paint.js'
import {
  BLUEBERRY,
  CHINA,
  COCOA,
  CREAM,
  CRUMB,
  CRUST,
  glazeFor,
  LEAF,
  OCHRE,
  SLATE,
  TEAL,
  TOMATO,
  TONES,
} from './palette.js'
import { Finish } from './toppings.js'

const SEEDS = ['l4 2', 'l4-2', 'l1 4']
const FRILL =
  'M76 214c-16 14 0 28 14 24 4 20 26 18 34 10 10 18 32 16 42 6 14 16 36 14 46 2 14 12 34 10 42-4 14 8 34 4 38-12 26 6 44-10 30-26Z'

export function Bagel({ tone }: Drawing): ReactElement {
  // Vanilla is the colour of the cream cheese alone, so that tone has no other filling.
  const isFilled = tone !== 'vanilla'
  return (
    <>
      <Shadow y={300} radius={150} />
      <Solid d="M70 226C62 332 338 332 330 226Z" fill={CRUST} />
      <Solid
        d="M70 206c-10 22 2 40 20 44 10 20 34 18 48 22 22 16 46 6 62 9 24 5 44-2 60-9 22 2 42-8 50-22 22-6 28-26 20-44Z"
        fill={CREAM}
      />
      {isFilled && (
        <>
          <path d={FRILL} fill={LEAF[1]} transform="translate(0 8)" />
          <Solid
            d="M66 200c-6 30 20 36 34 34 6 34 44 36 62 22 22 22 60 18 76 0 26 14 58-2 62-22 22 2 38-12 32-34Z"
            fill={TONES[tone]}
            shade="down"
          />
        </>
      )}
      <Solid d="M68 186C68 74 332 74 332 186 332 268 68 268 68 186Z" fill={CRUST} />
      <path d={oval(200, 160, 46, 24)} fill={CRUST[2]} opacity=".3" />
      <Solid d={oval(200, 164, 33, 16)} fill={[CRUST[2], COCOA[1]]} shade="down" />
      <Stroke d="M96 160q14-30 52-39M172 190q26 8 54 0" width={7} opacity={0.35} />
      <Stroke d={encircle([198, 169, 86, 47], 0.26, 40, SEEDS)} colour={CREAM[1]} width={4} />
      <Stroke d={encircle([200, 170, 84, 46], 0.3, 33, ['h.1'])} colour={COCOA[2]} width={3} />
    </>
  )
}

export function Wrap({ tone }: Drawing): ReactElement {
  return (
    <>
      <Shadow y={314} radius={136} />
      <g transform="translate(246 208) rotate(17) scale(1.1)">
        <WrapHalf tone={tone} />
      </g>
      <g transform="translate(158 216) rotate(-13) scale(1.1)">
        <WrapHalf tone={tone} />
      </g>
    </>
  )
}

function WrapHalf({ tone }: Pick<Drawing, 'tone'>): ReactElement {
  return (
    <>
      <Solid d="M-56-78V64C-56 108 56 108 56 64V-78Z" fill={[CRUMB[0], CRUMB[1], CRUMB[2]]} shade="across">
        <Stroke d="M-40-20l26-8M-10-6l44-16M-44 4l16-6" colour={CRUST[1]} width={6} opacity={0.5} />
        <path d="M-60 30 60 6V110H-60Z" fill={TEAL[1]} />
        <Stroke d="M-60 42 60 18" colour={CREAM[1]} width={3} />
        <path d="M34-80V110H60V-80Z" fill={COCOA[1]} opacity=".14" />
      </Solid>
      <path d={oval(0, -78, 56, 42)} fill={CRUMB[0]} />
      <Solid d={oval(0, -78, 49, 35)} fill={TONES[tone]}>
        <Stroke d="M-42-76q4-24 30-26M8-52q26-4 32-26M-12-76q12-14 26-4" colour={LEAF[2]} width={9} />
        <Stroke d={scatter([0, -78, 40, 28], 5, ['l5 2'])} colour={TOMATO[1]} width={11} />
        <Stroke d={scatter([0, -78, 38, 26], 7, SEEDS)} colour={CREAM[1]} width={6} />
      </Solid>
    </>
  )
}

function Dish({ tone }: Pick<Drawing, 'tone'>): ReactElement {
  const glaze = glazeFor(tone)
  return (
    <>
      <Shadow y={310} radius={124} />
      <path d="M148 290v14c14 18 90 18 104 0V290Z" fill={glaze[2]} />
      <Cylinder d="M60 170C62 254 120 306 200 306S338 254 340 170Z" ramp={glaze} />
      <Stroke d="M86 226q16 34 48 50" width={7} opacity={0.4} />
      <path d={oval(200, 170, 140, 66)} fill={CHINA[0]} />
    </>
  )
}

export function Bowl({ tone, finish }: Drawing): ReactElement {
  const fruit = TONES[tone]
  return (
    <>
      <Dish tone={tone} />
      <Solid d={oval(200, 170, 132, 60)} fill={[CHINA[2], CHINA[1]]} shade="across">
        <Solid d={oval(200, 178, 126, 56)} fill={CREAM} />
        <Stroke d={scatter([140, 176, 52, 32], 26, SEEDS)} colour={CRUST[1]} width={11} />
        <Stroke d={scatter([138, 172, 52, 32], 23, SEEDS)} colour={CRUST[0]} width={6} />
      </Solid>
      {[oval(232, 146, 25, 17), oval(262, 160, 25, 17), oval(276, 182, 25, 17)].map((d) => (
        <path key={d} d={d} fill={fruit[0]} stroke={fruit[1]} strokeWidth="4" />
      ))}
      <Stroke d="M228 144h6M259 158h6M273 182h6" colour={fruit[2]} width={4} opacity={0.6} />
      <Stroke d={scatter([222, 200, 30, 18], 6)} colour={BLUEBERRY[2]} width={21} />
      <Stroke d={scatter([219, 196, 30, 18], 6)} colour={BLUEBERRY[0]} width={4} />
      {tone === 'strawberry' && <Strawberry x={192} y={152} tilt={-18} />}
      <Finish finish={finish} over={[196, 172, 84, 32]} />
    </>
  )
}

export function Salad({ tone }: Drawing): ReactElement {
  const leaves = ['q12-16 28-6', 'q-14-12-26 2', 'q4-16 18-18']
  return (
    <>
      <Dish tone={tone} />
      <path d={oval(200, 172, 130, 57)} fill={LEAF[2]} />
      <Stroke d={encircle([200, 166, 100, 40], 0.06, 15, leaves)} colour={LEAF[1]} width={26} />
      <Stroke d={scatter([198, 160, 92, 44], 17, leaves)} colour={LEAF[2]} width={25} />
      <Stroke d={scatter([197, 156, 92, 44], 17, leaves)} colour={LEAF[0]} width={20} />
      <Stroke d={scatter([197, 156, 92, 44], 17, leaves)} colour={LEAF[1]} width={2.5} />
      <Stroke d={scatter([200, 162, 88, 40], 7, ['l12 3', 'l10-6'])} colour={TONES[tone][1]} width={15} />
      <Stroke d={scatter([200, 160, 98, 44], 5)} colour={TOMATO[1]} width={25} />
      <Stroke d={scatter([196, 155, 98, 44], 5)} colour={TOMATO[0]} width={8} />
      <Stroke d={scatter([200, 158, 96, 42], 12, SEEDS)} colour={CREAM[0]} width={6} />
    </>
  )
}

export function Sandwich({ tone }: Drawing): ReactElement {
  return (
    <>
      <Saucer glaze={SLATE} y={272} radius={156} />
      <g transform="translate(200 228)">
        <SandwichHalf tone={tone} />
      </g>
      <g transform="translate(204 150) rotate(-6) scale(-.94 .94)">
        <SandwichHalf tone={tone} />
      </g>
    </>
  )
}

/** A toasted triangle, with its cut side to the front. */
function SandwichHalf({ tone }: Pick<Drawing, 'tone'>): ReactElement {
  return (
    <>
      <path d="M-118 46H118v16q-118 12-236 0Z" fill={CRUMB[0]} stroke={CRUST[1]} strokeWidth="5" />
      <Solid
        d="M-116 22c-10 8-8 22 4 24q24 8 46 1t48 2 50-1 48 2 36-6c10-4 10-18 2-22Z"
        fill={TONES[tone]}
        shade="down"
      />
      <Stroke d="M-104 27h58M-26 29h56M50 27h54" colour={TOMATO[1]} width={11} />
      <Stroke d="M-120 18q10 10 22 2t24 1 24 0 24 1 24-1 24 1 24-1 24 0 24-1 26-3" colour={LEAF[1]} width={9} />
      <path d="M-118-6H118V14q-118 6-236 0Z" fill={CRUMB[0]} stroke={CRUST[1]} strokeWidth="4" />
      <path d="M22 14h52c-14 4-12 24-20 24S48 18 22 14Z" fill={OCHRE[0]} />
      <Solid d="M-118-3q-8-3 0-8L4-62q12-5 22 1L119-10q6 5-2 7Q0 3-118-3Z" fill={[CRUMB[1], CRUST[0], CRUST[1]]}>
        <Stroke d="M-74-10-10-50M-34-10 26-48M8-10 48-36M50-10 72-24" colour={CRUST[2]} width={6} opacity={0.55} />
      </Solid>
    </>
  )
}
