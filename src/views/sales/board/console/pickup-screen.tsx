import type { ReactElement } from 'react'
import { isForLater } from '#model/board'
import { AWAITED } from '#model/pickup'
import { Document } from '#views/layouts/document'
import { usePersonalPage } from '#views/personal-page'
import { Callout } from '#views/ui/callout'
import { Live } from '#views/ui/partial'
import { PostButton } from '#views/ui/post-button'
import type { BoardState } from './board.js'

const getFirstName = (name: string): string => name.split(/[\s@]/)[0] ?? ''

/** Faces the customers, so it has first names and order codes, and no way into the console. */
export function PickupScreen({ store, orders, version, now, href }: BoardState & { href: string }): ReactElement {
  const { t, staff } = usePersonalPage()
  const words = t.board.screen
  const due = orders.filter((order) => AWAITED.includes(order.status) && !isForLater(order, now))
  const lists = {
    making: due.filter(({ status }) => status !== 'ready'),
    ready: due.filter(({ status }) => status === 'ready').sort((a, b) => (b.movedAt ?? 0) - (a.movedAt ?? 0)),
  }
  return (
    <Document title={words.title} isPrivate styles={['console.css']} refreshSeconds={15}>
      <main id="main" className="pickup-screen" data-watched>
        <h1>{store.name}</h1>
        {staff && (
          <Callout action={<PostButton action={href} label={words.signOut} isSmall />}>{words.signedIn}</Callout>
        )}
        <Live id="screen" href={href} version={version}>
          {(['making', 'ready'] as const).map((list) => (
            <section key={list} id={list} aria-label={words[list]}>
              <h2>{words[list]}</h2>
              <ul>
                {lists[list].map(({ customerName, code }, index) => (
                  <li key={index}>
                    {getFirstName(customerName)} <small>{code}</small>
                  </li>
                ))}
              </ul>
            </section>
          ))}
        </Live>
      </main>
    </Document>
  )
}
