import { z } from 'zod'
import { staffWith } from '#http/access'
import { type Editable, editorAt } from '#http/editor/editor'
import { readPicture } from '#http/editor/picture'
import { firstName, id } from '#http/inputs'
import { takesPicture } from '#http/multipart'
import { notFound, redirect } from '#http/respond'
import type { App } from '#http/types'
import { GIFT_ART_SIZE, GIFT_CATEGORIES } from '#model/gift-design'
import { link } from '#modules/settings'
import type { Deps } from '#platform/deps'
import { DESIGNS_PATH, GiftDesignsPage } from '#views/stored-value/gifts/console/designs'
import { addDesign, changeDesign, listDesigns } from '../designs.js'

const design = z.object({ name: firstName, category: z.enum(GIFT_CATEGORIES), imageUrl: link })
const changing = {
  params: z.object({ productNumber: id }),
  body: z.object({ change: z.enum(['earlier', 'later', 'retire', 'restore']) }),
}

export function designPages(app: App, deps: Deps): void {
  const config = staffWith('marketing')
  const { read } = deps.db

  const open = async (): Promise<Editable<z.output<typeof design>>> => ({
    draft: {},
    version: '',
    page: <GiftDesignsPage designs={await listDesigns(read)} />,
    async read(fields, files) {
      const imageUrl = await readPicture(deps, fields, files, { name: 'picture', ...GIFT_ART_SIZE })
      if (!imageUrl) fields.refuse('pictureFile', fields.t.console.settings.notAPicture)
      const typed = { ...fields.texts(['name', 'category']), imageUrl }
      return fields.check(design, typed, { name: fields.t.giftConsole.nameError })
    },
    save: (added) => addDesign(deps, added),
  })
  editorAt(app, DESIGNS_PATH, 'marketing', open, takesPicture)

  app.post(`${DESIGNS_PATH}/:productNumber`, { config, schema: changing }, async ({ params, body }, reply) =>
    (await changeDesign(deps, params.productNumber, body.change)) ? redirect(reply, DESIGNS_PATH) : notFound(reply),
  )
}
