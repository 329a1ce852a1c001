import { type KeyboardEvent, type ReactElement, useEffect, useRef, useState } from 'react'
import type { Suggestion } from '#model/locator'
import { SEARCH_FORM_ID } from '#model/map-scene'
import { withQuery } from '#model/paths'
import { IconButton } from '#views/ui/button'
import { Icon } from '#views/ui/icon'
import { placeSignal } from './state.js'

const DEBOUNCE_MS = 200

interface Props {
  base: string
  place: string
  words: Record<'label' | 'submit' | 'suggestions', string>
}

export function PlaceSearch({ base, place, words }: Props): ReactElement {
  const input = useRef<HTMLInputElement>(null)
  const [typed, setTyped] = useState('')
  const suggestions = useSuggestions(typed)
  const [active, setActive] = useState(-1)

  useEffect(
    () =>
      placeSignal.subscribe((searched) => {
        if (searched && input.current && document.activeElement !== input.current) input.current.value = searched.text
      }),
    [],
  )

  function type(text: string): void {
    setTyped(text)
    setActive(-1)
  }

  async function choose({ name, storeNumber }: Suggestion): Promise<void> {
    input.current?.blur()
    const { goElsewhere } = await import('./navigation.js')
    goElsewhere(storeNumber ? { storeNumber } : { place: name })
  }

  function steer(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key]
    const chosen = event.key === 'Enter' && suggestions[active]
    if (suggestions.length === 0 || !(step || chosen || event.key === 'Escape')) return
    event.preventDefault()
    if (step) setActive(Math.max(-1, Math.min(active + step, suggestions.length - 1)))
    else if (chosen) void choose(chosen)
    else type('')
  }

  const isOpen = suggestions.length > 0
  return (
    <search>
      <form
        id={SEARCH_FORM_ID}
        className="search"
        action={base}
        onSubmit={(event) => (input.current?.value.trim() ? input.current.blur() : event.preventDefault())}
      >
        <input
          ref={input}
          type="search"
          name="place"
          defaultValue={place}
          placeholder={words.label}
          aria-label={words.label}
          aria-autocomplete="list"
          aria-controls="suggestions"
          aria-activedescendant={isOpen && active >= 0 ? `suggestion-${active}` : undefined}
          maxLength={200}
          autoComplete="off"
          onChange={(event) => type(event.target.value.trim())}
          onKeyDown={steer}
          onBlur={() => type('')}
        />
        <IconButton icon="search" label={words.submit} />
        <div id="suggestions" className="suggestions" role="listbox" aria-label={words.suggestions} hidden={!isOpen}>
          {suggestions.map((suggestion, index) => (
            <button
              key={suggestion.storeNumber ?? suggestion.name}
              id={`suggestion-${index}`}
              type="button"
              role="option"
              tabIndex={-1}
              aria-selected={index === active}
              // The box must keep the focus, or the list would close before the click.
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => choose(suggestion)}
            >
              <Icon name={suggestion.storeNumber ? 'store' : 'pin'} />
              <span>
                {suggestion.name} <small>{suggestion.detail}</small>
              </span>
            </button>
          ))}
        </div>
      </form>
    </search>
  )
}

function useSuggestions(place: string): Suggestion[] {
  const [suggestions, setSuggestions] = useState<Suggestion[]>([])
  useEffect(() => {
    if (!place) return setSuggestions([])
    const request = new AbortController()
    const wait = setTimeout(() => {
      fetch(withQuery('/apiproxy/v1/locations/suggestions', { place }), { signal: request.signal })
        .then((response) => (response.ok ? response.json() : []))
        // Searching works without suggestions, so a failure needs no notice.
        .then(setSuggestions, () => {})
    }, DEBOUNCE_MS)
    return () => {
      clearTimeout(wait)
      request.abort()
    }
  }, [place])
  return suggestions
}
