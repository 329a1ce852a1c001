import htmx from 'htmx.org'
import { on } from './delegate.js'

/** A board's version changes every minute, so a longer silence is a connection that died without a word. */
const MAX_SILENCE_MS = 75_000
const NOTES_HZ = [880, 1320]
const SOUND_KEY = 'board-sound'

let audio: AudioContext | undefined
let known = chiming()
let watchdog = 0

function chiming(): string[] {
  return [...document.querySelectorAll<HTMLElement>('[data-chime]')].map(({ dataset }) => dataset.chime ?? '')
}

function chime(): void {
  if (!audio) return
  for (const [index, frequency] of NOTES_HZ.entries()) {
    const at = audio.currentTime + index * 0.18
    const note = new OscillatorNode(audio, { frequency })
    const volume = new GainNode(audio)
    volume.gain.setValueAtTime(0.5, at).exponentialRampToValueAtTime(0.001, at + 0.6)
    note.connect(volume).connect(audio.destination)
    note.start(at)
    note.stop(at + 0.6)
  }
}

/** Ends a request that may be hanging. The region then says that it is offline, and reconnects. */
function giveUp(): void {
  const region = document.querySelector('live-region')
  if (region) for (const name of ['htmx:abort', 'htmx:sendError']) htmx.trigger(region, name)
  watch()
}

function watch(): void {
  clearTimeout(watchdog)
  watchdog = window.setTimeout(giveUp, MAX_SILENCE_MS)
}

function stayAwake(): void {
  // A tablet that is saving its battery may refuse.
  navigator.wakeLock?.request().catch(() => {})
}

/** A browser may hold sound back until the page is tapped. The board says so for as long as it does. */
function showSound(): void {
  document.querySelector('[data-sound]')?.setAttribute('aria-pressed', String(Boolean(audio)))
  document.getElementById('sound-blocked')?.toggleAttribute('hidden', !audio || audio.state === 'running')
}

function switchSound(isOn: boolean): void {
  void audio?.close()
  audio = isOn ? new AudioContext() : undefined
  audio?.addEventListener('statechange', showSound)
  showSound()
}

// The choice outlasts the page, which is left to print or cancel an order.
on('click', '[data-sound]', () => {
  switchSound(!audio)
  chime()
  localStorage.setItem(SOUND_KEY, audio ? 'on' : 'off')
})
for (const gesture of ['click', 'keydown']) document.addEventListener(gesture, () => void audio?.resume())
if (document.querySelector('[data-sound]')) switchSound(localStorage.getItem(SOUND_KEY) === 'on')

document.addEventListener('htmx:afterSettle', () => {
  const shown = chiming()
  if (shown.some((id) => !known.includes(id))) chime()
  known = shown
  watch()
})
document.addEventListener('visibilitychange', stayAwake)
addEventListener('offline', giveUp)
stayAwake()
watch()
