import type { Drawing } from '#views/art/inks'
import { At, Cup, Ground, Line, Sprig, Steam, Strewn } from './motifs.js'

export const together: Drawing = (ink) => (
  <>
    <Ground fill={ink.rose} halo={ink.cream} />
    <path d="M0 168h320v32H0Z" fill={ink.deep} />
    <Line
      ink={ink.cream}
      width={4}
      d="M116 106c14-14 30-10 44-20 44-30 34-62 14-60-7 1-12 6-14 13-2-7-7-12-14-13-20-2-30 30 14 60 14 10 30 6 44 20"
    />
    <g transform="translate(108 166) scale(-1 1)">
      <Cup fill={ink.solid} mark={ink.cream} saucer={ink.solid} />
    </g>
    <At spot={[212, 166]}>
      <Cup fill={ink.cream} mark={ink.solid} saucer={ink.cream} />
    </At>
    <Strewn
      shape="heart"
      fills={[ink.cream, ink.solid]}
      spots={[
        [46, 56, 0.5, -16],
        [272, 48, 0.45, 16],
        [292, 92, 0.3, 10],
        [24, 98, 0.3, -10],
      ]}
    />
  </>
)

export const letter: Drawing = (ink) => (
  <>
    <Ground fill={ink.solid} halo={ink.mid} />
    <At spot={[160, 136, 1, -6]}>
      <path d="M-68-36 0-84l68 48v78H-68Z" fill={ink.mid} />
      <rect x="-54" y="-68" width="108" height="90" rx="4" fill={ink.cream} />
      <Line d="M-38-50h50M-38-38h76M-38-26h62" ink={ink.rose} width={3} />
      <path d="M-68-36 0 10l68-46v76q0 4-4 4H-64q-4 0-4-4Z" fill={ink.soft} />
      <Line d="m-66 42 52-40M66 42 14 2" ink={ink.mid} width={1.5} />
      <circle cy="10" r="15" fill={ink.deep} />
      <Strewn shape="heart" fills={[ink.gold]} spots={[[0, 11, 0.45]]} />
    </At>
    <Strewn
      shape="heart"
      fills={[ink.rose, ink.gold, ink.cream]}
      spots={[
        [216, 44, 1.1, 18],
        [96, 42, 0.8, -20],
        [156, 26, 0.5],
        [266, 82, 0.7, 24],
        [276, 30, 0.5, 14],
        [48, 84, 0.6, -22],
        [40, 32, 0.45, -12],
        [280, 146, 0.4, 20],
        [44, 150, 0.4, -20],
      ]}
    />
  </>
)

export const rainbow: Drawing = (ink) => (
  <>
    <Ground fill={ink.sky} />
    {[ink.solid, ink.mid, ink.gold, ink.leaf, ink.pine].map((band, index) => (
      <Line key={band} ink={band} width={13} d={`M${52 + index * 13} 146a1 1 0 0 1 ${216 - index * 26} 0`} />
    ))}
    <Strewn
      shape="cloud"
      fills={[ink.cream]}
      spots={[
        [74, 154, 1.5],
        [248, 154, 1.5],
        [34, 36, 0.55],
      ]}
    />
    <Line ink={ink.cream} width={3} d="M46 178l-3 8M68 180l-3 8M90 178l-3 8M232 178l-3 8M254 180l-3 8M276 178l-3 8" />
    <At spot={[158, 182, 0.62]}>
      <Cup fill={ink.solid} mark={ink.cream} saucer={ink.deep} />
      <Steam ink={ink.cream} />
    </At>
    <Strewn
      shape="sparkle"
      fills={[ink.cream]}
      spots={[
        [284, 38],
        [302, 62, 0.5],
      ]}
    />
  </>
)

export const cat: Drawing = (ink) => (
  <>
    <Ground fill={ink.mid} />
    <path d="M76 162V92a84 76 0 0 1 168 0v70Z" fill={ink.deep} stroke={ink.cream} strokeWidth="6" />
    <path d="M204 42a19 19 0 1 0 16 28 17 17 0 0 1-16-28Z" fill={ink.gold} />
    <Strewn
      shape="sparkle"
      fills={[ink.cream]}
      spots={[
        [160, 38, 0.5],
        [100, 76, 0.35],
        [226, 96, 0.4],
        [176, 76, 0.3],
      ]}
    />
    <path d="M0 162h320v38H0Z" fill={ink.solid} />
    <path d="M0 160h320v8H0Z" fill={ink.cream} />
    <Line d="M122 154c-24 4-20 34-2 32" ink={ink.gold} width={9} />
    <path
      d="M110 160c-6-24 4-42 14-52-8-8-7-18-5-24l-1-18 15 9h14l15-9-1 18c2 6 3 16-5 24 10 10 20 28 14 52Z"
      fill={ink.gold}
    />
    <ellipse cx="140" cy="138" rx="13" ry="22" fill={ink.cream} />
    <Line d="M127 91q4 4 8 0M145 91q4 4 8 0M136 100l4-3 4 3M140 144v15" ink={ink.deep} width={1.8} />
    <At spot={[204, 158, 0.52]}>
      <Cup fill={ink.rose} saucer={ink.rose} />
      <Steam ink={ink.soft} />
    </At>
    {[-112, -74].map((turn) => (
      <At key={turn} spot={[282, 140, 0.7, turn]}>
        <Sprig stem={ink.pine} fills={[ink.pine]} />
      </At>
    ))}
    <path d="M266 134h32l-5 26h-22Z" fill={ink.soft} />
  </>
)
