import { scatter } from '#views/art/geometry'
import type { Drawing } from '#views/art/inks'
import { Around, At, Cup, Each, Ground, Line, nth, range, SHAPES, Steam, Strewn } from './motifs.js'

export const spring: Drawing = (ink) => (
  <>
    <Ground fill={ink.sky} />
    <circle cx="268" cy="40" r="22" fill={ink.cream} />
    <Strewn shape="cloud" fills={[ink.cream]} spots={[[60, 38, 0.8]]} />
    <path d="M0 160q80-34 170-6t150-10v56H0Z" fill={ink.leaf} />
    <Each
      spots={range(7).map((index) => [28 + index * 44, index % 2 ? 88 : 118, 1.1, ((index % 3) - 1) * 5])}
      draw={(index) => (
        <>
          <Line d="M0 10v110" ink={ink.pine} width={3} />
          <Strewn
            shape="leaf"
            fills={[ink.pine]}
            spots={[
              [0, 70, 0.9, -62],
              [0, 84, 0.9, -118],
            ]}
          />
          <path
            d="M-16-20-7-12 0-24l7 12 9-8c4 24-2 36-16 36s-20-12-16-36Z"
            fill={nth([ink.solid, ink.gold, ink.rose], index)}
          />
          <path d="M16-20c4 24-2 36-16 36Q-4-2 16-20Z" fill={ink.cream} opacity="0.25" />
        </>
      )}
    />
  </>
)

export const summer: Drawing = (ink) => (
  <>
    <Ground fill={ink.gold} />
    <At spot={[84, 88]}>
      <circle r="32" fill={ink.cream} />
      <Around count={16}>
        <Line d="M0-42v-12" ink={ink.cream} width={3} />
      </Around>
    </At>
    <path d="M0 116h320v60H0Z" fill={ink.pine} />
    <Line d="M56 126h56M68 136h32M14 142h22M268 130h30M128 144h20" ink={ink.sky} />
    <path d="M0 162q60-14 140-2t180-8v48H0Z" fill={ink.soft} />
    <At spot={[208, 184, 1, 4]}>
      <Line d="m4-70 10-72 22-10" ink={ink.solid} width={6} />
      <path d="M-36-112h72L27-6q-1 6-7 6h-40q-6 0-7-6Z" fill={ink.cream} />
      <path d="M-31-98h62L23-6h-46Z" fill={ink.mid} />
      <path d="M-31-98h62l-4 42q-14 12-27 2t-27 4Z" fill={ink.coffee} />
      <Each
        spots={[
          [-12, -86, 1, 14],
          [12, -74, 1, -18],
          [-6, -56, 0.9, 32],
        ]}
        draw={() => <rect x="-9" y="-9" width="18" height="18" rx="4" fill={ink.cream} opacity="0.5" />}
      />
    </At>
    <At spot={[70, 180, 1, 12]}>
      <Around count={5}>
        <Line d="M0 0v-9" ink={ink.solid} width={5} />
      </Around>
    </At>
  </>
)

export const autumn: Drawing = (ink) => (
  <>
    <Ground fill={ink.deep} halo={ink.solid} />
    <Each
      spots={[
        [14, 34, 1.2, 24],
        [78, 14, 0.9, 60],
        [30, 112, 1.1, -44],
        [6, 150, 1.3, 16],
        [62, 188, 1.1, -40],
        [212, 36, 1, -28],
        [300, 20, 1.2, 112],
        [246, 82, 0.9, 34],
        [314, 124, 1.2, 140],
        [236, 184, 1.2, -18],
        [72, 70, 0.6, 30],
      ]}
      draw={(index) => (
        <>
          <path d={SHAPES.leaf} fill={nth([ink.gold, ink.mid, ink.solid, ink.rose], index)} />
          <Line d="M0 0h34M10 0l7-6M10 0l7 6M20 0l6-5M20 0l6 5" ink={ink.deep} width={1} />
        </>
      )}
    />
    <At spot={[156, 160, 1.2]}>
      <Cup fill={ink.cream} saucer={ink.gold} />
      <Line d="m-24-30 8-8 8 8 8-8 8 8 8-8 8 8M-16-18l8-8 8 8 8-8 8 8" ink={ink.solid} width={3} />
      <Steam ink={ink.soft} />
    </At>
  </>
)

export const winter: Drawing = (ink) => (
  <>
    <Ground fill={ink.solid} halo={ink.mid} />
    <path d="M0 146q80-34 170-4t150-10v68H0Z" fill={ink.soft} />
    <Strewn
      shape="pine"
      fills={[ink.pine, ink.deep]}
      spots={[
        [72, 136, 0.9],
        [250, 140, 0.85],
        [34, 160, 1.5],
        [286, 160, 1.6],
      ]}
    />
    <At spot={[158, 166, 1.2]}>
      <Cup fill={ink.deep} />
      <path d="M-39-50c-4-12 8-16 14-15 0-12 18-12 22-22 12 4 22 10 22 21 12-2 24 6 20 16Z" fill={ink.cream} />
      <path d="M-7-2v-18a7 7 0 0 1 14 0v18ZM-25-40h11v11h-11ZM14-40h11v11H14Z" fill={ink.gold} />
    </At>
    <path d="M0 168q90-10 160-6t160 4v34H0Z" fill={ink.cream} />
    <Line d={scatter([160, 64, 180, 80], 64)} ink={ink.cream} width={2.8} />
  </>
)
