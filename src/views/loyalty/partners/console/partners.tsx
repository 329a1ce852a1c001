import type { ReactElement } from 'react'
import { CONNECTION_URLS, HOTEL, type Partner, type PartnerActivity, PROGRAM_SLUGS, partnerPath } from '#model/partners'
import { usePage } from '#views/context'
import { when } from '#views/format'
import { ConsolePage } from '#views/layouts/console'
import { ButtonLink } from '#views/ui/button'
import { Callout } from '#views/ui/callout'
import { Confirm } from '#views/ui/confirm'
import { CopyField } from '#views/ui/console/copy-field'
import { Tag } from '#views/ui/console/tag'
import { Text } from '#views/ui/editor/controls'
import { DraftForm } from '#views/ui/editor/draft-form'
import { EmptyState } from '#views/ui/empty-state'
import { IconHeading } from '#views/ui/icon-heading'

const setupPath = ({ program }: Partner): string => `/admin/partners/${PROGRAM_SLUGS[program]}`

type Listed = Partner & { isConnected: boolean; links: number }

export function PartnerListPage({ partners }: { partners: Listed[] }): ReactElement {
  const { t, isDemo } = usePage()
  const words = t.partnerConsole
  return (
    <ConsolePage
      title={t.console.nav.partners}
      lead={words.lead}
      actions={<ButtonLink href="/admin/settings/partners" label={words.terms} look="quiet" />}
    >
      {partners.length === 0 && <EmptyState title={words.none} />}
      <ul className="card-grid card-grid--wide">
        {partners.map((partner) => (
          <li key={partner.program}>
            <IconHeading icon="swap" title={partner.name} text={words.links(partner.links)} href={setupPath(partner)}>
              {!partner.isConnected && <Tag>{isDemo ? words.sandbox : words.unconnected}</Tag>}
            </IconHeading>
          </li>
        ))}
      </ul>
    </ConsolePage>
  )
}

interface SetupProps {
  partner: Partner
  isConnected: boolean
  activity: PartnerActivity
}

export function PartnerSetupPage({ partner, isConnected, activity }: SetupProps): ReactElement {
  const { t, isDemo, publicUrl } = usePage()
  const words = t.partnerConsole
  const callback = publicUrl + partnerPath(partner.program, 'callback')
  return (
    <ConsolePage title={partner.name} back={{ href: '/admin/partners', label: t.console.nav.partners }}>
      {!isConnected && <Callout icon="info">{isDemo ? words.sandboxNote : words.unconnectedNote}</Callout>}
      <div className="columns">
        <DraftForm labels={words.fields} isCard>
          <h2>{words.connection}</h2>
          <CopyField name="callback" {...words.callback} value={callback} />
          {[...CONNECTION_URLS, 'clientId'].map((name) => (
            <Text key={name} name={name} required />
          ))}
          <Text name="clientSecret" type="password" hint={isConnected && words.secretKept} />
        </DraftForm>
        <div className="stack">
          {partner.program === HOTEL && (
            <section className="card stack">
              <h2>{words.key}</h2>
              <p>{words.keyLead}</p>
              <Confirm id="key" action={`${setupPath(partner)}/key`} {...words.newKey} />
            </section>
          )}
          <Events events={activity.events} />
        </div>
      </div>
    </ConsolePage>
  )
}

function Events({ events }: Pick<PartnerActivity, 'events'>): ReactElement {
  const page = usePage()
  const words = page.t.partnerConsole
  return (
    <section className="card stack">
      <h2>{words.events}</h2>
      {events.length === 0 && <p className="fine-print">{words.noEvents}</p>}
      {events.map(({ id, type, createdAt, deliveredAt }) => (
        <div key={id} className="place">
          <div>
            <strong>{words.eventTypes[type]}</strong>
            <p>{words.utc(when(page, 'dateTime', createdAt, 'UTC'))}</p>
          </div>
          <Tag tone={deliveredAt ? 'good' : 'warning'}>{deliveredAt ? words.delivered : words.waiting}</Tag>
        </div>
      ))}
    </section>
  )
}

export function PartnerKeyPage({ partner, apiKey }: { partner: Partner; apiKey: string }): ReactElement {
  const words = usePage().t.partnerConsole
  return (
    <ConsolePage title={words.key} back={{ href: setupPath(partner), label: partner.name }}>
      <div className="card measure">
        <CopyField name="apiKey" label={words.key} hint={words.shownOnce} value={apiKey} />
      </div>
    </ConsolePage>
  )
}
