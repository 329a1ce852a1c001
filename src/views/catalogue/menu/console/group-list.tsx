import type { ReactElement } from 'react'
import { cataloguePaths } from '#model/catalogue'
import type { OptionGroup } from '#model/menu'
import type { Paged } from '#model/paged'
import { usePage } from '#views/context'
import { ConsoleLayout } from '#views/layouts/console'
import { ButtonLink } from '#views/ui/button'
import { List } from '#views/ui/console/list'
import { MenuHeader } from './headers.js'

const MAX_NAMES = 6

export function GroupListPage({
  found,
}: {
  found: Paged<{ group: OptionGroup; optionNames: string[]; productCount: number }>
}): ReactElement {
  const { t } = usePage()
  const words = t.menuConsole.groups
  return (
    <ConsoleLayout title={words.title}>
      <MenuHeader>
        <ButtonLink href="/admin/menu/new-group" label={words.add} />
      </MenuHeader>
      <List
        words={words}
        found={found}
        filters={[{ name: 'use', label: words.use, choices: words.uses }]}
        getHref={({ group }) => cataloguePaths.group(group.code)}
        columns={[
          { label: t.menuConsole.fields.name, cell: ({ group }) => group.name },
          {
            label: t.menuConsole.fields.options,
            cell: ({ optionNames }) =>
              [...optionNames.slice(0, MAX_NAMES), ...(optionNames.length > MAX_NAMES ? ['…'] : [])].join(', '),
          },
          { label: t.menuConsole.products.title, cell: ({ productCount }) => productCount, isFigure: true },
        ]}
      />
    </ConsoleLayout>
  )
}
