import { scatter } from '#views/art/geometry'
import type { Drawing } from '#views/art/inks'
import { Around, At, Cup, Each, Flower, Ground, Line, nth, SHAPES, Sprig, Strewn } from './motifs.js'

export const bouquet: Drawing = (ink) => (
  <>
    <Ground fill={ink.pine} halo={ink.leaf} />
    <Each
      spots={[-166, -136, -104, -76, -44, -14].map((turn) => [160, 126, 1.02, turn])}
      draw={() => <Sprig stem={ink.leaf} fills={[ink.leaf, ink.sky]} />}
    />
    <At spot={[160, 184, 1.15]}>
      <Cup fill={ink.cream} mark={ink.solid} saucer={ink.soft} />
    </At>
    <Each
      spots={[
        [132, 68, 0.95],
        [186, 62, 1.05],
        [116, 104, 1],
        [204, 102, 1.05],
        [160, 96, 1.45],
        [158, 44, 0.7],
      ]}
      draw={(index) => (
        <Flower petal={nth([ink.gold, ink.cream, ink.mid, ink.gold, ink.rose, ink.mid], index)} eye={ink.deep} />
      )}
    />
    <Strewn
      shape="sparkle"
      fills={[ink.gold]}
      spots={[
        [36, 44, 0.8],
        [286, 156, 0.8],
        [280, 36, 0.5],
        [44, 164, 0.5],
      ]}
    />
  </>
)

export const sunflower: Drawing = (ink) => (
  <>
    <Ground fill={ink.solid} halo={ink.deep} />
    <Each
      spots={[
        [-6, 206, 1.2, -48],
        [326, -6, 1.2, 132],
      ]}
      draw={() => <Sprig stem={ink.leaf} fills={[ink.leaf, ink.soft]} />}
    />
    <Each
      spots={[
        [160, 100, 1.04, 11.25],
        [160, 100, 0.94],
      ]}
      draw={(index) => (
        <Around count={16}>
          <path d={SHAPES.leaf} transform="translate(34 0) scale(1.3)" fill={index ? ink.gold : ink.mid} />
        </Around>
      )}
    />
    <rect x="190" y="94" width="28" height="12" rx="6" fill={ink.cream} />
    <circle cx="160" cy="100" r="42" fill={ink.cream} />
    <circle cx="160" cy="100" r="34" fill={ink.coffee} />
    <Line d={scatter([160, 100, 30, 30], 90)} ink={ink.mid} width={2.4} />
  </>
)

export const songbird: Drawing = (ink) => (
  <>
    <Ground fill={ink.soft} />
    <circle cx="168" cy="92" r="72" fill={ink.cream} />
    <Line d="M-4 168q110-34 230-18" ink={ink.deep} width={4} />
    <Each
      spots={[
        [220, 149, 0.9, 2],
        [36, 157, 0.85, -62],
        [96, 149, 0.7, 40],
      ]}
      draw={() => <Sprig stem={ink.deep} fills={[ink.pine, ink.leaf]} />}
    />
    <Line d="M156 128v18M168 128v18" ink={ink.deep} />
    <path d="m204 66 16 6-16 6Z" fill={ink.gold} />
    <path d="M94 84c34 14 58 8 66-12 10-28 48-22 46 6 2 36-18 54-46 54-26 0-44-14-52-28l-20-6Z" fill={ink.solid} />
    <path d="M206 82c0 32-18 50-46 50 18-10 14-48 46-50Z" fill={ink.gold} />
    <path d="M124 100c22 2 34-12 46-6 10 20-26 38-46 6Z" fill={ink.deep} />
    <circle cx="190" cy="68" r="3" fill={ink.cream} />
    <Each
      spots={[
        [62, 158, 0.7],
        [232, 152, 0.65],
        [22, 162, 0.5],
      ]}
      draw={() => <Flower petal={ink.rose} eye={ink.cream} />}
    />
    <Strewn
      shape="heart"
      fills={[ink.solid, ink.rose]}
      spots={[
        [240, 62, 0.4, 14],
        [262, 42, 0.6, 20],
        [286, 66, 0.35, 26],
      ]}
    />
  </>
)

export const wreath: Drawing = (ink) => (
  <>
    <Ground fill={ink.deep} halo={ink.solid} />
    <At spot={[160, 100]}>
      <circle r="62" fill="none" stroke={ink.leaf} strokeWidth="2" />
      <Around count={14}>
        <Strewn
          shape="leaf"
          fills={[ink.leaf, ink.sky]}
          spots={[
            [0, -62, 0.75, -34],
            [4, -62, 0.55, 42],
          ]}
        />
      </Around>
      <Around count={7}>
        <At spot={[0, -62, 0.55]}>
          <Flower petal={ink.cream} eye={ink.gold} />
        </At>
        <Line d="M26-58h.1M31-54h.1M32-61h.1" ink={ink.rose} width={7} />
      </Around>
    </At>
    <Strewn shape="heart" fills={[ink.rose]} spots={[[160, 104, 1.5]]} />
    <Strewn
      shape="sparkle"
      fills={[ink.gold]}
      spots={[
        [42, 100],
        [278, 100],
        [24, 36, 0.5],
        [296, 164, 0.5],
        [290, 30, 0.4],
        [30, 170, 0.4],
      ]}
    />
  </>
)
