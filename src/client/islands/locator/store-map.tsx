import { type ReactElement, useEffect, useRef, useState } from 'react'
import { ZOOMS } from '#model/locator'
import { IconButton } from '#views/ui/button'
import type { IconName } from '#views/ui/icon'
import { Icon } from '#views/ui/icon'
import type { LiveMap, MapOptions } from './live-map.js'

interface Props {
  options: MapOptions
  words: Record<'label' | 'zoomIn' | 'zoomOut' | 'locate', string>
}

export function StoreMap({ options, words }: Props): ReactElement {
  const canvas = useRef<HTMLElement>(null)
  const [map, setMap] = useState<LiveMap>()
  const [zoom, setZoom] = useState(options.mapDefaults.zoom)
  const [isLocating, setLocating] = useState(false)

  useEffect(() => {
    // Leaflet needs a window as soon as it is imported, and this file also runs on the server.
    const opening = import('./live-map.js').then(({ openMap }) =>
      openMap(canvas.current as HTMLElement, options, setZoom),
    )
    void opening.then(setMap)
    return () => void opening.then((opened) => opened.close())
  }, [options])

  async function locate(): Promise<void> {
    setLocating(true)
    await map?.locate()
    setLocating(false)
  }

  const zoomButton = (steps: number, icon: IconName, label: string, isAtEnd: boolean): ReactElement => (
    <IconButton type="button" icon={icon} label={label} disabled={!map || isAtEnd} onClick={() => map?.zoomBy(steps)} />
  )

  return (
    <>
      <section ref={canvas} className="map" aria-label={words.label} />
      <div className="map-controls">
        <button type="button" className="icon-button" aria-label={words.locate} disabled={!map} onClick={locate}>
          {isLocating ? <span className="spinner" /> : <Icon name="locate" />}
        </button>
        <div>
          {zoomButton(1, 'plus', words.zoomIn, zoom >= ZOOMS.max)}
          {zoomButton(-1, 'minus', words.zoomOut, zoom <= ZOOMS.min)}
        </div>
      </div>
    </>
  )
}
