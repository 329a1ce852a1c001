import type { ReactElement } from 'react'
import { usePage } from '#views/context'

const MAX_LETTERS_ON_A_LINE = 16

/** The mark that stands in until the operator uploads a logo. It is also the tab's icon. */
export function BrandIcon({ color, ink }: { color: string; ink: string }): ReactElement {
  return (
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40" aria-hidden="true">
      <circle cx="20" cy="20" r="20" fill={color} />
      <path d="M10.5 17.5h16v3a8 8 0 0 1-16 0Z" fill={ink} />
      <path
        d="M26 19h1.5a2.7 2.7 0 0 1 0 5.4h-2.5M12 31h13M16.5 9.5c-1.5 2 1.5 2.5 0 4.5M21 9.5c-1.5 2 1.5 2.5 0 4.5"
        fill="none"
        stroke={ink}
        strokeWidth="1.8"
        strokeLinecap="round"
      />
    </svg>
  )
}

/** Set smaller, and over several lines, where it wouldn't fit on one. */
export function BrandName(): ReactElement {
  const { name } = usePage().brand
  return <strong className={name.length > MAX_LETTERS_ON_A_LINE ? 'is-long' : undefined}>{name}</strong>
}

export function Logo({ href = '/' }: { href?: string }): ReactElement {
  const { brand } = usePage()
  return (
    <a className="logo" href={href}>
      {brand.logoUrl ? <img src={brand.logoUrl} alt="" height={36} /> : <BrandIcon color="currentColor" ink="#fff" />}
      <BrandName />
    </a>
  )
}
