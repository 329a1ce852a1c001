import type { ReactElement, SVGAttributes } from 'react'
import type { CardDesign } from '#model/card'

/** Colours a shape with one of five shades of the brand's colour, from 0 (darkest) to 4, or outlines it. */
export type Ink = (shade: number | 'line') => SVGAttributes<SVGElement>

const LEAF = 'M0 0C10-19 46-21 70 0 46 21 10 19 0 0Z'
const HEART = 'M0 18C-44 10-48-26-22-26-10-26-3-20 0-13 3-20 10-26 22-26 48-26 44 10 0 18Z'

export const CARD_DRAWINGS: Record<CardDesign, (ink: Ink) => ReactElement> = {
  // The sun comes up out of a cup.
  sunrise: (ink) => (
    <>
      <rect {...ink(0)} width="320" height="200" />
      <g transform="translate(-8 -12)">
        {[196, 156, 118].map((radius) => (
          <circle key={radius} {...ink(1)} cx="228" cy="128" r={radius} opacity="0.36" />
        ))}
        <circle {...ink(2)} cx="228" cy="128" r="82" />
        <circle {...ink(3)} cx="228" cy="128" r="48" />
        <circle {...ink('line')} cx="291" cy="152" r="14" strokeWidth="8" />
        <path {...ink(4)} d="M164 128h128a64 58 0 0 1-128 0Z" />
        <rect {...ink(4)} x="170" y="189" width="116" height="6" rx="3" />
      </g>
    </>
  ),
  // A flat white from above.
  rosetta: (ink) => (
    <>
      <rect {...ink(1)} width="320" height="200" />
      <circle {...ink(0)} cx="244" cy="116" r="124" opacity="0.28" />
      <circle {...ink(4)} cx="244" cy="116" r="96" />
      <circle {...ink(1)} cx="244" cy="116" r="84" />
      <circle {...ink(2)} cx="244" cy="116" r="77" />
      <g transform="translate(244 116) rotate(24)">
        {[1.5, 1.14, 0.8, 0.48].map((size, layer) => (
          <g key={size} transform={`translate(0 ${34 - layer * 27}) scale(${size})`}>
            <path {...ink(2)} d={HEART} transform="translate(0 2) scale(1.16)" />
            <path {...ink(4)} d={HEART} />
          </g>
        ))}
        <path {...ink(2)} d="M-1.6-56h3.2L0 64Z" />
      </g>
    </>
  ),
  // A branch with ripe cherries.
  harvest: (ink) => (
    <>
      <rect {...ink(3)} width="320" height="200" />
      <circle {...ink(4)} cx="250" cy="88" r="112" opacity="0.6" />
      <g transform="translate(150 214) rotate(-47)">
        <rect {...ink(0)} x="-20" y="-2" width="320" height="4" />
        {[44, 116, 188].map((along) => (
          <g key={along} transform={`translate(${along} 0)`}>
            <path {...ink(0)} d={LEAF} transform="rotate(-52)" />
            <path {...ink(2)} d={LEAF} transform="rotate(52)" />
            {[
              [-4, -9],
              [-12, 8],
              [8, 7],
            ].map(([x = 0, y = 0]) => (
              <g key={x} transform={`translate(${x} ${y})`}>
                <circle {...ink(1)} r="10" />
                <circle {...ink(3)} cx="2" cy="-4" r="2" />
              </g>
            ))}
          </g>
        ))}
      </g>
    </>
  ),
  // Milk folding into coffee.
  steam: (ink) => (
    <>
      <rect {...ink(0)} width="320" height="200" />
      {[1, 2, 3, 4].map((shade) => (
        <path
          key={shade}
          {...ink(shade)}
          d="M0 210c-20-56 62-64 46-116S70 14 104-10h200v220Z"
          transform={`translate(${86 + shade * 40} 0)`}
        />
      ))}
    </>
  ),
}
