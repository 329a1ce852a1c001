import type { ReactElement } from 'react'
import { type Provider, type ProviderStanding, settingsPath } from '#model/setup'
import { MenuSuggestions } from '#views/catalogue/menu/console/menu-picker'
import { usePage } from '#views/context'
import { ConsoleLayout } from '#views/layouts/console'
import type { Messages } from '#views/messages/index'
import { Standing } from '#views/operations/setup/console/standing'
import { ButtonLink } from '#views/ui/button'
import { PageHeader } from '#views/ui/console/page-header'
import { DraftForm, Section } from '#views/ui/editor/draft-form'
import { listLabels, Setting, type SettingControl } from './controls.js'

interface Props {
  section: keyof Messages['settings']
  controls: SettingControl[]
  /** Those whose keys are in this section. */
  providers: [Provider, ProviderStanding][]
}

export function SettingsPage({ section, controls, providers }: Props): ReactElement {
  const { t } = usePage()
  const words = t.console.settings
  const { title } = t.settings[section]
  return (
    <ConsoleLayout title={words.pageTitle(title)}>
      <PageHeader title={words.title} lead={words.lead}>
        <ButtonLink href="/admin/settings/history" label={words.history} look="quiet" size="small" />
      </PageHeader>
      <div className="with-sidebar">
        <nav className="sidebar" aria-label={words.sections}>
          <div>
            {Object.entries(t.settings).map(([name, each]) => (
              <a key={name} href={settingsPath(name)} aria-current={name === section ? 'page' : undefined}>
                {each.title}
              </a>
            ))}
          </div>
        </nav>
        <div className="stack settings">
          {providers.length > 0 && (
            <ul className="card setup-steps">
              {providers.map(([provider, standing]) => (
                <li key={provider}>
                  <div>
                    <h2>{t.setup.providers[provider].name}</h2>
                    <Standing provider={provider} standing={standing} />
                  </div>
                </li>
              ))}
            </ul>
          )}
          <DraftForm
            labels={Object.fromEntries(listLabels(controls))}
            hasFiles={controls.some(({ kind }) => kind === 'picture')}
          >
            <Section title={title}>
              {controls.map((control) => (
                <Setting key={control.name} {...control} />
              ))}
            </Section>
          </DraftForm>
          <MenuSuggestions />
        </div>
      </div>
    </ConsoleLayout>
  )
}
