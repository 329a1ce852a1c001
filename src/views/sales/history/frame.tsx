import type { ReactElement, ReactNode } from 'react'
import { GIFT_HISTORY } from '#model/gift'
import { usePage } from '#views/context'
import { AccountLayout } from '#views/layouts/account'
import { Tabs } from '#views/ui/tabs'
import { PageTurner } from './page-turner.js'

interface Props {
  path: string
  page: number
  hasMore: boolean
  children: ReactNode
}

/** The tabs above one page of a history, and the way to the other pages below it. */
export function HistoryFrame({ path, page, hasMore, children }: Props): ReactElement {
  const { t } = usePage()
  const words = t.history
  const tabs = [
    { href: '/account/history', label: t.gifts.history.others },
    { href: GIFT_HISTORY, label: t.gifts.history.title },
  ]
  return (
    <AccountLayout title={words.title}>
      <h1>{words.title}</h1>
      <Tabs label={words.title} tabs={tabs} current={path} />
      {children}
      <PageTurner path={path} page={page} hasMore={hasMore} />
    </AccountLayout>
  )
}
