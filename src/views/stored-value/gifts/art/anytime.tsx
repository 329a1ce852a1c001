import type { Drawing } from '#views/art/inks'
import { Around, At, Cup, Each, Flower, Ground, Line, nth, range, SHAPES, type Spot, Sprig, Strewn } from './motifs.js'

const CROISSANT: Spot[] = [
  [-32, 14, 0.5, -58],
  [32, 14, 0.5, 58],
  [-19, 1, 0.8, -28],
  [19, 1, 0.8, 28],
  [0, -4],
]

export const breakfast: Drawing = (ink) => (
  <>
    <Ground fill={ink.soft} />
    <path d={`M10 0${'h20v200h-20Zm40 0'.repeat(8)}`} fill={ink.solid} opacity="0.3" />
    <path d={`M0 10${'h320v20H0Zm0 40'.repeat(5)}`} fill={ink.solid} opacity="0.3" />
    <At spot={[98, 112, 1, -18]}>
      <circle cy="4" r="68" fill={ink.deep} opacity="0.2" />
      <circle r="68" fill={ink.cream} />
      <circle r="57" fill="none" stroke={ink.pine} strokeWidth="2" />
      <Each
        spots={CROISSANT}
        draw={() => (
          <rect x="-14" y="-24" width="28" height="48" rx="14" fill={ink.gold} stroke={ink.mid} strokeWidth="2.5" />
        )}
      />
    </At>
    <At spot={[238, 82, 1, 24]}>
      <circle r="56" fill={ink.pine} />
      <rect x="30" y="-7" width="32" height="14" rx="7" fill={ink.cream} />
      <circle r="40" fill={ink.cream} />
      <circle r="33" fill={ink.coffee} />
      <Strewn
        shape="heart"
        fills={[ink.soft, ink.coffee, ink.cream]}
        spots={[
          [0, 4, 1.2],
          [0, 1, 0.75],
          [0, 0, 0.55],
        ]}
      />
    </At>
    <Line d="m222 170 62-10" ink={ink.deep} width={4} />
    <ellipse cx="212" cy="171" rx="14" ry="9" fill={ink.deep} />
  </>
)

export const shelf: Drawing = (ink) => (
  <>
    <Ground fill={ink.pine} />
    <Each
      spots={[
        [48, 84, 0.7],
        [122, 84, 0.6],
        [196, 84, 0.75],
        [120, 172, 0.75],
        [198, 172, 0.6],
        [268, 172, 0.7],
      ]}
      draw={(index) => (
        <Cup
          fill={nth([ink.cream, ink.gold, ink.mid, ink.rose, ink.sky], index)}
          mark={index % 2 ? undefined : ink.solid}
        />
      )}
    />
    <Each
      spots={[-124, -90, -56].map((turn) => [272, 62, 0.45, turn])}
      draw={() => <Sprig stem={ink.leaf} fills={[ink.leaf]} />}
    />
    <path d="M256 58h32l-5 26h-22Z" fill={ink.soft} />
    <Line d="M62 120h12v20" ink={ink.gold} width={5} />
    <path d="m24 116 22-9 18 9-6 28 8 28H26l8-28-4-18-10-10Z" fill={ink.soft} />
    <path d="M34 141h24v6H34Z" fill={ink.solid} />
    <Line d="M14 86h292M14 174h292" ink={ink.mid} width={7} />
  </>
)

export const cafe: Drawing = (ink) => (
  <>
    <Ground fill={ink.sky} />
    <Strewn
      shape="cloud"
      fills={[ink.cream]}
      spots={[
        [34, 40, 0.7],
        [290, 60, 0.6],
      ]}
    />
    <path d="M70 34h180v146H70Z" fill={ink.soft} />
    <rect x="64" y="26" width="192" height="10" rx="3" fill={ink.deep} />
    <At spot={[159, 62, 0.36]}>
      <Cup fill={ink.solid} saucer={ink.solid} />
    </At>
    <path d="M84 90h96v66H84ZM194 90h42v90h-42Z" fill={ink.deep} />
    <path d="M88 90h88v62H88ZM201 104h28v40h-28Z" fill={ink.gold} />
    <Each
      spots={[
        [110, 151, 0.3],
        [150, 151, 0.3],
      ]}
      draw={() => <Cup fill={ink.cream} />}
    />
    <Line d="M132 92v60" ink={ink.deep} width={3} />
    {range(10).map((index) => (
      <path key={index} d={`M${60 + index * 20} 70h20v22a10 10 0 0 1-20 0Z`} fill={index % 2 ? ink.cream : ink.solid} />
    ))}
    <Each
      spots={[
        [36, 180],
        [284, 180, 0.85],
      ]}
      draw={() => (
        <>
          <Line d="M0-16v-34" ink={ink.deep} width={3} />
          <circle cy="-60" r="23" fill={ink.pine} />
          <Line d="M-10-66h.1M8-70h.1M4-52h.1" ink={ink.rose} width={6} />
          <path d="M-13-22h26L9 0H-9Z" fill={ink.solid} />
        </>
      )}
    />
    <path d="M0 180h320v20H0Z" fill={ink.mid} />
  </>
)

export const tiles: Drawing = (ink) => {
  const faces = [
    [
      ink.solid,
      <At key="cup" spot={[-2, 15, 0.52]}>
        <Cup fill={ink.cream} saucer={ink.gold} />
      </At>,
    ],
    [
      ink.soft,
      <Around key="leaves" count={4}>
        <path d={SHAPES.leaf} transform="rotate(45) scale(.9)" fill={ink.pine} />
      </Around>,
    ],
    [
      ink.gold,
      <At key="bean" spot={[0, 0, 1, 35]}>
        <ellipse rx="15" ry="22" fill={ink.coffee} />
        <Line d="M0-21c-10 16 10 26 0 42" ink={ink.gold} width={2.5} />
      </At>,
    ],
    [ink.deep, <Flower key="flower" petal={ink.rose} eye={ink.gold} />],
  ] as const
  return (
    <Each
      spots={range(15).map((index) => [32 + (index % 5) * 64, 33 + Math.floor(index / 5) * 67])}
      draw={(index) => {
        const [fill, motif] = faces[(index + Math.floor(index / 5)) % faces.length] ?? faces[0]
        return (
          <>
            <path d="M-32-34h65v68h-65Z" fill={fill} />
            {motif}
          </>
        )
      }}
    />
  )
}
