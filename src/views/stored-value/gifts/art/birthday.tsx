import type { Drawing } from '#views/art/inks'
import { At, Candle, Confetti, Cup, Each, Ground, Line, nth, range, type Spot, Strewn } from './motifs.js'

const icing = (x: number, y: number, drips: number): string =>
  `M${x} ${y + 6}q0-6 6-6h${drips * 16 - 12}q6 0 6 6v5${'a8 8 0 0 1-16 0'.repeat(drips)}Z`

export const cake: Drawing = (ink) => (
  <>
    <Ground fill={ink.solid} halo={ink.mid} />
    <Confetti inks={[ink.gold, ink.rose, ink.soft]} />
    <Each
      spots={[
        [138, 80, 0.6],
        [160, 80, 0.7],
        [182, 80, 0.6],
      ]}
      draw={() => <Candle height={36} fill={ink.pine} inks={ink} />}
    />
    <rect x="120" y="80" width="80" height="42" rx="6" fill={ink.rose} />
    <path d={icing(120, 78, 5)} fill={ink.cream} />
    <rect x="96" y="118" width="128" height="48" rx="6" fill={ink.deep} />
    <path d="M96 147h128v6H96Z" fill={ink.gold} />
    <path d={icing(96, 116, 8)} fill={ink.cream} />
    <path d="M80 165h160q-2 9-12 9h-58q0 16 22 26h-64q22-10 22-26H92q-10 0-12-9Z" fill={ink.soft} />
  </>
)

const BALLOONS: Spot[] = [
  [112, 66, 0.9, -24],
  [208, 64, 0.9, 24],
  [138, 38, 0.95, -10],
  [184, 36, 0.95, 10],
  [160, 70, 1.05],
]

export const balloons: Drawing = (ink) => (
  <>
    <Ground fill={ink.sky} />
    <Strewn
      shape="cloud"
      fills={[ink.cream]}
      spots={[
        [44, 56, 0.9],
        [282, 104, 1.1],
        [50, 188, 2.2],
        [268, 198, 2],
        [276, 28, 0.5],
      ]}
    />
    <Line ink={ink.deep} width={1} d={BALLOONS.map(([x, y]) => `M${x} ${y}L160 146`).join('')} />
    <Each
      spots={BALLOONS}
      draw={(index) => (
        <>
          <path
            d="M0-28c30 0 30 44 2 55l3 5H-5l3-5c-28-11-28-55 2-55Z"
            fill={nth([ink.gold, ink.rose, ink.mid, ink.pine, ink.solid], index)}
          />
          <Line d="M-15-8q1-10 10-13" ink={ink.cream} width={3} />
        </>
      )}
    />
    <At spot={[158, 184, 0.75, 5]}>
      <Cup fill={ink.solid} mark={ink.cream} />
    </At>
  </>
)

export const candles: Drawing = (ink) => (
  <>
    <Ground fill={ink.deep} />
    <Strewn
      shape="sparkle"
      fills={[ink.gold, ink.soft]}
      spots={[
        [28, 34, 0.6],
        [92, 22, 0.4],
        [226, 26, 0.7],
        [296, 44, 0.4],
        [130, 30, 0.3],
      ]}
    />
    <Each
      spots={range(9).map((index) => [32 + index * 32, 190])}
      draw={(index) => (
        <Candle
          height={132 - Math.abs(index - 4) * 11 - (index % 2) * 22}
          fill={nth([ink.rose, ink.leaf, ink.mid, ink.gold], index)}
          inks={ink}
        />
      )}
    />
    <path d={`M0 200v-18${'q16-16 32 0'.repeat(10)}v18Z`} fill={ink.cream} />
  </>
)

export const presents: Drawing = (ink) => (
  <>
    <Ground fill={ink.soft} halo={ink.cream} />
    <Confetti inks={[ink.mid, ink.gold]} />
    <path d="M0 176h320v24H0Z" fill={ink.mid} />
    <Each
      spots={[
        [74, 178, 0.85],
        [160, 178, 1.35],
        [244, 178, 0.95],
        [164, 80, 0.55, 8],
      ]}
      draw={(index) => {
        const ribbon = nth([ink.rose, ink.gold, ink.solid, ink.mid], index)
        return (
          <g fill={nth([ink.pine, ink.solid, ink.gold, ink.deep], index)}>
            <Line d="M0-66c-34-30-36 4 0 0 34-30 36 4 0 0" ink={ribbon} width={5} />
            <rect x="-34" y="-54" width="68" height="54" rx="3" />
            <rect x="-38" y="-65" width="76" height="15" rx="3" />
            <path d="M-6-65H6V0H-6Z" fill={ribbon} />
            <path d="M-34-50h68v4h-68Z" fill="#000" opacity="0.16" />
          </g>
        )
      }}
    />
  </>
)
