import { createElement } from 'react'
import { renderToStaticMarkup } from 'react-dom/server'
import sharp from 'sharp'
import t from 'tap'
import { ART_SHAPES, ART_TONES } from '#model/art'
import { Illustration } from '#views/art/illustration'

const SIDE = 48
const icedCoffee = { shape: 'glass', tone: 'coffee', top: 'plain', finish: 'none', milk: false, ice: true }

function draw(changes) {
  const svg = renderToStaticMarkup(createElement(Illustration, { art: { ...icedCoffee, ...changes } }))
  return sharp(Buffer.from(svg)).resize(SIDE).ensureAlpha().raw().toBuffer()
}

function paintedShare(pixels) {
  return pixels.filter((value, index) => index % 4 === 3 && value > 128).length / SIDE ** 2
}

for (const shape of ART_SHAPES) {
  t.test(`${shape} is drawn in every tone`, async (t) => {
    const pictures = await Promise.all(ART_TONES.map((tone) => draw({ shape, tone })))
    const shares = pictures.map(paintedShare)

    t.ok(Math.min(...shares) > 0.1, 'is not blank')
    t.ok(Math.max(...shares) < 0.6, 'leaves the background clear')
    t.equal(new Set(pictures.map((pixels) => pixels.toString('base64'))).size, ART_TONES.length, 'shows its tone')
  })
}

t.test('an iced glass follows what is chosen', async (t) => {
  const asItComes = await draw({})
  const changes = [
    { top: 'foam' },
    { top: 'whip' },
    { finish: 'caramel' },
    { finish: 'chocolate' },
    { finish: 'spice' },
    { milk: true },
    { ice: false },
  ]

  for (const change of changes) t.notOk(asItComes.equals(await draw(change)), JSON.stringify(change))
})
