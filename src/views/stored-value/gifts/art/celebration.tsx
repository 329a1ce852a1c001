import type { Drawing } from '#views/art/inks'
import { Around, At, Confetti, Cup, Each, Ground, Line, nth, range, Sprig, Strewn } from './motifs.js'

const rays = (fill: string) => (
  <At spot={[160, 100]}>
    <Around count={14}>
      <path d="M0 0-24-210h48Z" fill={fill} opacity="0.22" />
    </Around>
  </At>
)

export const cheers: Drawing = (ink) => (
  <>
    <Ground fill={ink.gold} />
    {rays(ink.cream)}
    <Confetti inks={[ink.cream, ink.solid]} />
    <g transform="translate(92 164) rotate(16) scale(-1.35 1.35)">
      <Cup fill={ink.solid} mark={ink.cream} />
    </g>
    <At spot={[228, 164, 1.35, -16]}>
      <Cup fill={ink.cream} mark={ink.solid} />
    </At>
    <Line d="M160 84V60M144 80l-10-16M176 80l10-16" ink={ink.deep} width={4} />
    <Strewn shape="sparkle" fills={[ink.cream]} spots={[[160, 36, 1.5]]} />
  </>
)

export const fireworks: Drawing = (ink) => (
  <>
    <Ground fill={ink.deep} />
    <Each
      spots={[
        [160, 72, 1.25],
        [58, 62, 0.8],
        [266, 56, 0.85],
        [100, 128, 0.38],
        [228, 124, 0.42],
      ]}
      draw={(index) => (
        <Around count={16}>
          <Line d="M0-12v-22M0-41v-2" ink={nth([ink.gold, ink.rose, ink.sky, ink.mid], index)} width={2.4} />
          <Line d="M4-22l1-5M9.5-48h.1" ink={ink.cream} />
        </Around>
      )}
    />
    <Each
      spots={range(10).map((index) => [index * 32, 152 + ((index * 7) % 4) * 7])}
      draw={(index) => (
        <>
          <path d={index % 3 ? 'M0 8h32v50H0Z' : 'M0 8 16-4 32 8v50H0Z'} fill={index % 2 ? ink.solid : ink.mid} />
          <path d="M7 15h6v8H7ZM19 15h6v8h-6ZM7 29h6v8H7Z" fill={index % 2 ? ink.gold : ink.cream} />
        </>
      )}
    />
  </>
)

export const trophy: Drawing = (ink) => (
  <>
    <Ground fill={ink.solid} />
    {rays(ink.mid)}
    <Each
      spots={[
        [112, 176, 1.1, -128],
        [208, 176, 1.1, -52],
      ]}
      draw={() => <Sprig stem={ink.soft} fills={[ink.soft, ink.leaf]} />}
    />
    <path d="M153 120h14q0 26 18 34h-50q18-8 18-34Z" fill={ink.gold} />
    <Line d="M122 78c-31-7-31 31 7 31" ink={ink.gold} width={8.4} />
    <At spot={[160, 128, 1.2]}>
      <Cup fill={ink.gold} />
    </At>
    <rect x="124" y="153" width="72" height="26" rx="4" fill={ink.deep} />
    <rect x="144" y="162" width="32" height="8" rx="2" fill={ink.gold} />
    <Strewn
      shape="sparkle"
      fills={[ink.cream]}
      spots={[
        [160, 96, 1.4],
        [160, 32, 1.3],
        [128, 42, 0.7],
        [192, 42, 0.7],
        [36, 40, 0.6],
        [284, 40, 0.6],
      ]}
    />
  </>
)

const swell = (x: number, y: number): string => `M${x} ${y}${'q20 14 40 0'.repeat(9)}V200H${x}Z`

export const voyage: Drawing = (ink) => (
  <>
    <Ground fill={ink.soft} />
    <circle cx="246" cy="122" r="72" fill={ink.gold} opacity="0.3" />
    <circle cx="246" cy="122" r="48" fill={ink.gold} />
    <Strewn
      shape="cloud"
      fills={[ink.cream]}
      spots={[
        [48, 50],
        [282, 36, 0.6],
      ]}
    />
    <path d={swell(-10, 140)} fill={ink.sky} />
    <At spot={[136, 176, 1.05, -5]}>
      <Line d="M0-52v-96" ink={ink.deep} width={3} />
      <path d="M5-136q46 30 46 72H5Z" fill={ink.cream} />
      <path d="M-5-120v56h-36Z" fill={ink.rose} />
      <path d="m0-150 22 6-22 6Z" fill={ink.solid} />
      <Cup fill={ink.solid} />
    </At>
    <path d={swell(-30, 156)} fill={ink.leaf} />
    <path d={swell(-4, 176)} fill={ink.pine} />
    <Line d="M212 44q6-6 10 1 5-7 11-2M236 60q4-4 7 1 4-5 8-1" ink={ink.deep} />
  </>
)
