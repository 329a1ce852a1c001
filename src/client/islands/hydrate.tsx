import { type ComponentType, type ReactNode, startTransition, useEffect } from 'react'
import { hydrateRoot, type Root } from 'react-dom/client'

/** Returns how to unmount. The element gets a `hydrated` attribute once its handlers are in place. */
export function hydrate(element: Element, component: unknown, props: object): () => void {
  const Component = component as ComponentType<object>
  function Hydrated(): ReactNode {
    useEffect(() => element.setAttribute('hydrated', ''), [])
    return <Component {...props} />
  }
  let root: Root
  // As a transition, the work is cut into slices.
  startTransition(() => {
    root = hydrateRoot(element, <Hydrated />)
  })
  return () => root.unmount()
}
