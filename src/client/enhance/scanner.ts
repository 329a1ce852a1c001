// A scanner is a keyboard that types a number faster than a person can, and then Enter.

const MAX_GAP_MS = 60
const MIN_CHARACTERS = 8

let burst = ''
let lastKeyAt = 0

addEventListener('keydown', (event) => {
  if (event.timeStamp - lastKeyAt > MAX_GAP_MS) burst = ''
  lastKeyAt = event.timeStamp
  if (event.key.length === 1) burst += event.key
  const card = document.querySelector<HTMLInputElement>('#scan [name="cardNumber"]')
  if (event.key !== 'Enter' || !card || burst.length < MIN_CHARACTERS) return

  event.preventDefault()
  const { target } = event
  if (target instanceof HTMLInputElement) target.value = target.value.replace(burst, '')
  card.value = burst
  burst = ''
  card.form?.requestSubmit(card.form.querySelector('button'))
})
