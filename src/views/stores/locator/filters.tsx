import type { ReactElement } from 'react'
import { usePage } from '#views/context'
import { Button, ButtonLink } from '#views/ui/button'
import { Checkbox } from '#views/ui/field'
import { Icon } from '#views/ui/icon'
import { HiddenFields } from './hidden-fields.js'
import { buildHref, type Locator } from './locator-state.js'

/** A popover, not a sheet: it opens without a script too, and leaves the address to the search. */
export function Filters({ locator }: { locator: Locator }): ReactElement {
  const { t, say } = usePage()
  const words = t.stores.filters
  const { features: codes, ...rest } = locator.query
  const active = codes ? codes.split(',') : []
  const features = locator.settings.features.filter(({ filterable }) => filterable)
  const categories = [...new Set(features.map(({ category }) => category))]

  return (
    <>
      <button
        type="button"
        className="button button--quiet button--small filter-button"
        popoverTarget="filters"
        aria-label={words.open(active.length)}
      >
        <Icon name="sliders" />
        {active.length > 0 && <span className="tag tag--accent">{active.length}</span>}
      </button>
      <div id="filters" className="filters" popover="auto" role="dialog" aria-labelledby="filters-title">
        <form className="sheet__panel" action={locator.base}>
          <div className="spread">
            <h2 id="filters-title">{words.title}</h2>
            <button type="button" className="icon-button" popoverTarget="filters" aria-label={t.nav.close}>
              <Icon name="close" />
            </button>
          </div>
          <HiddenFields fields={rest} />
          {categories.map((category) => (
            <fieldset key={category}>
              <legend className="eyebrow">{say(category)}</legend>
              {features
                .filter((feature) => feature.category === category)
                .map(({ code, name }) => (
                  <Checkbox
                    key={code}
                    id={`feature-${code}`}
                    name="features"
                    value={code}
                    label={say(name)}
                    defaultChecked={active.includes(code)}
                  />
                ))}
            </fieldset>
          ))}
          <div className="filters__actions">
            <ButtonLink href={buildHref(locator, { features: '' })} label={words.clear} look="quiet" />
            <Button label={words.apply} />
          </div>
        </form>
      </div>
    </>
  )
}
