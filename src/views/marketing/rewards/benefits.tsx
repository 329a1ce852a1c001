import type { ReactElement } from 'react'
import { type Art, artUrl } from '#model/art'
import { usePage } from '#views/context'
import { TextLink } from '#views/ui/button'
import { Sheet } from '#views/ui/dialog'
import { Slides } from '#views/ui/slides'

/** The first picture is the benefit's own, and each is a slide's. */
const PICTURES = {
  freebies: [
    { shape: 'cake', tone: 'strawberry' },
    { shape: 'cookie', tone: 'mocha' },
    { shape: 'glass', tone: 'peach' },
  ],
  ahead: [
    { shape: 'tumbler', tone: 'caramel' },
    { shape: 'cup', tone: 'matcha', top: 'foam' },
    { shape: 'bagel', tone: 'vanilla' },
  ],
  faster: [
    { shape: 'blended', tone: 'caramel', top: 'whip' },
    { shape: 'bag', tone: 'coffee' },
    { shape: 'mug', tone: 'chai' },
  ],
} satisfies Record<string, [Art, Art, Art]>

export function Benefits(): ReactElement {
  const words = usePage().t.marketing
  return (
    <section className="stack">
      <h2>{words.benefitsTitle}</h2>
      <ul className="benefits">
        {(Object.keys(PICTURES) as (keyof typeof PICTURES)[]).map((name) => {
          const { title, text, more, slides } = words.benefits[name]
          const pictureAt = (index: number): string => artUrl(PICTURES[name][index] ?? PICTURES[name][0])
          return (
            <li key={name}>
              <img
                className="picture picture--round"
                src={pictureAt(0)}
                alt=""
                width={112}
                height={112}
                loading="lazy"
              />
              <div>
                <h3>{title}</h3>
                <p>{text}</p>
                <TextLink href={`#${name}`} label={more} />
                <Sheet id={name} title={title}>
                  <Slides
                    label={title}
                    slides={slides.map((slide, index) => ({ ...slide, imageUrl: pictureAt(index) }))}
                  />
                </Sheet>
              </div>
            </li>
          )
        })}
      </ul>
    </section>
  )
}
