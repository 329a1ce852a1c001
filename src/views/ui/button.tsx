import type { ComponentProps, ReactElement, ReactNode } from 'react'
import { Icon, type IconName } from './icon.js'

interface Face {
  label: ReactNode
  icon?: IconName
  look?: 'quiet' | 'danger' | 'inverse' | 'outline'
  size?: 'small' | 'large'
  className?: string
}

/** It submits its form, unless `type` says otherwise. */
export function Button({ label, icon, look, size, className, ...rest }: Face & ComponentProps<'button'>): ReactElement {
  return (
    <button type="submit" className={toClasses(look, size, className)} {...rest}>
      {icon && <Icon name={icon} />}
      {label}
    </button>
  )
}

export function ButtonLink({ label, icon, look, size, className, ...rest }: Face & ComponentProps<'a'>): ReactElement {
  return (
    <a className={toClasses(look, size, className)} {...rest}>
      {icon && <Icon name={icon} />}
      {label}
    </a>
  )
}

function toClasses(look: Face['look'], size: Face['size'], className?: string): string {
  return ['button', look && `button--${look}`, size && `button--${size}`, className].filter(Boolean).join(' ')
}

/** Its label is for those who can't see its icon. */
export function IconButton({
  icon,
  label,
  className,
  ...rest
}: { icon: IconName; label: string } & ComponentProps<'button'>): ReactElement {
  return (
    <button type="submit" className={`icon-button ${className ?? ''}`.trim()} aria-label={label} {...rest}>
      <Icon name={icon} />
    </button>
  )
}

/** A lesser action, drawn as a link. */
export function TextButton({ label, ...rest }: { label: ReactNode } & ComponentProps<'button'>): ReactElement {
  return (
    <button type="submit" className="link" {...rest}>
      {label}
    </button>
  )
}

export function TextLink({ label, ...rest }: { label: ReactNode } & ComponentProps<'a'>): ReactElement {
  return (
    <a className="link" {...rest}>
      {label}
    </a>
  )
}
