import type { ReactElement } from 'react'
import type { FeedCard } from '#model/feed'
import { MEMBER_HOME } from '#model/member'
import { usePage } from '#views/context'
import { ConsoleLayout, ConsolePage } from '#views/layouts/console'
import type { Messages } from '#views/messages/index'
import { ButtonLink } from '#views/ui/button'
import { Confirm } from '#views/ui/confirm'
import { PageHeader } from '#views/ui/console/page-header'
import { Tag } from '#views/ui/console/tag'
import { LongText, Select, Text } from '#views/ui/editor/controls'
import { DraftForm, labelsIn } from '#views/ui/editor/draft-form'
import { Picture } from '#views/ui/editor/picture'
import { EmptyState } from '#views/ui/empty-state'
import { Icon } from '#views/ui/icon'
import { Story } from '../stream.js'

export const RESULT_DAYS = 30

type FieldName = keyof Messages['feedConsole']['fields']

interface ListProps {
  cards: FeedCard[]
  /** By card. */
  views: Map<string | null, number>
  clicks: Map<string | null, number>
  now: number
}

export function FeedCardListPage({ cards, views, clicks, now }: ListProps): ReactElement {
  const { t } = usePage()
  const words = t.feedConsole
  return (
    <ConsoleLayout title={t.console.nav.feed}>
      <PageHeader title={t.console.nav.feed}>
        <ButtonLink href={MEMBER_HOME} label={words.see} look="quiet" />
        <ButtonLink href="/admin/feed/new" label={words.add} />
      </PageHeader>
      {cards.length === 0 && <EmptyState {...words.none} />}
      <ul className="card-grid card-grid--wide">
        {cards.map(({ id, title, imageUrl, audience, startsAt, endsAt }) => {
          const status = endsAt && endsAt <= now ? 'ended' : startsAt && startsAt > now ? 'scheduled' : 'live'
          return (
            <li key={id}>
              <a className="card place plain" href={`/admin/feed/${id}`}>
                {imageUrl ? (
                  <img className="picture" src={imageUrl} alt="" width={56} height={56} />
                ) : (
                  <Icon name="edit" />
                )}
                <div>
                  <h2>{title}</h2>
                  <p>{words.audiences[audience]}</p>
                  {audience !== 'carousel' && (
                    <p>{words.results(views.get(id) ?? 0, clicks.get(id) ?? 0, RESULT_DAYS)}</p>
                  )}
                </div>
                <Tag tone={status === 'live' ? 'good' : 'plain'}>{words.statuses[status]}</Tag>
              </a>
            </li>
          )
        })}
      </ul>
    </ConsoleLayout>
  )
}

/** `card` is as it is saved. A new card has none. */
export function FeedCardFormPage({ card }: { card?: FeedCard }): ReactElement {
  const { t } = usePage()
  const words = t.feedConsole
  const field = (name: FieldName) => ({ name, ...words.fields[name] })
  return (
    <ConsolePage title={card ? words.edit : words.add} back={{ href: '/admin/feed', label: t.console.nav.feed }}>
      <div className="columns">
        <DraftForm labels={{ ...labelsIn(words.fields), imageFile: words.fields.image.label }} hasFiles isCard>
          <Text {...field('title')} maxLength={100} required />
          <LongText {...field('body')} />
          <Picture {...field('image')} />
          <div className="field-row">
            <Text {...field('imageLink')} maxLength={2000} />
            <Select {...field('linksTo')} choices={Object.entries(words.linkTargets)} />
          </div>
          {(['1', '2'] as const).map((number) => (
            <div key={number} className="field-row">
              <Text {...field(`text${number}`)} maxLength={40} />
              <Text {...field(`link${number}`)} maxLength={2000} />
            </div>
          ))}
          <div className="field-row">
            <Text {...field('altText')} maxLength={100} />
            <Text {...field('deepLink')} maxLength={2000} />
          </div>
          <LongText {...field('legal')} />
          <Select {...field('fill')} choices={Object.entries(words.fills)} />
          <div className="field-row">
            <Select {...field('audience')} choices={Object.entries(words.audiences)} />
            <Text {...field('rank')} type="number" min={0} max={1000} required />
          </div>
          <div className="field-row">
            <Text {...field('startsAt')} type="datetime-local" />
            <Text {...field('endsAt')} type="datetime-local" />
          </div>
        </DraftForm>
        {card && (
          <div className="stack">
            <h2 className="eyebrow">{words.preview}</h2>
            <Story {...card} />
            <Confirm id="remove" action={`/admin/feed/${card.id}/remove`} {...words.remove} />
          </div>
        )}
      </div>
    </ConsolePage>
  )
}
